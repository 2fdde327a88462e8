import type { BoardJobRow } from '@jazb/core/contract/boards';
import { Avatar, colorTransition, Row, Stack, styled, Text } from '@jazb/ui';
import type { MouseEventHandler, ReactElement } from 'react';
import { Link } from 'react-router';
import { JobTags, PostedOn } from './job-tags';

const Root = styled(Link, {
  display: 'flex',
  gap: '$3',
  padding: '$4',
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$surface',
  transition: colorTransition,
  '&:hover': { borderColor: '$borderControl' },
  '&[aria-current=true]': { borderColor: '$accent', boxShadow: '0 0 0 1px $colors$accent' },
});

export interface JobCardProps {
  job: BoardJobRow;
  to: string;
  isCurrent?: boolean;
  onClick?: MouseEventHandler;
}

export function JobCard({ job, to, isCurrent, onClick }: JobCardProps): ReactElement {
  return (
    <Root to={to} state={{ isFromList: true }} aria-current={isCurrent} onClick={onClick}>
      <span aria-hidden>
        <Avatar square size="lg" name={job.company.name} src={job.company.logo} />
      </span>
      <Stack gap={2} css={{ flex: 1, minWidth: 0 }}>
        <div>
          <Text as="p" weight="bold" css={{ fontSize: 15 }}>
            <bdi>{job.title}</bdi>
          </Text>
          <Row justify="between" css={{ alignItems: 'baseline' }}>
            <Text tone="muted" truncate>
              <bdi>{job.company.name}</bdi>
            </Text>
            <PostedOn instant={job.publishedAt} />
          </Row>
        </div>
        <JobTags job={job} withSalary />
      </Stack>
    </Root>
  );
}
