import type { BoardJobRow } from '@jazb/core/contract/boards';
import { Avatar, colorTransition, Row, styled, Text } from '@jazb/ui';
import { lazyPart, sessions } from '@jazb/ui/app';
import { useStore } from '@nanostores/react';
import { type MouseEventHandler, type ReactElement, Suspense } from 'react';
import { Link } from 'react-router';
import { JobTags, PostedOn } from './job-tags';

const AppliedBadge = lazyPart(async () => (await import('../applied')).AppliedBadge);

const Root = styled(Link, {
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gap: '$2 $3',
  '@phone': { '& > :last-child': { gridColumn: '1 / -1' } },
  '@sm': { '& > :last-child': { gridColumn: 2 } },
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
  const isLoggedIn = useStore(sessions.jobseeker.$isAuthenticated);
  return (
    <Root to={to} state={{ isFromList: true }} aria-current={isCurrent} onClick={onClick}>
      <span aria-hidden>
        <Avatar square size="lg" name={job.company.name} src={job.company.logo} />
      </span>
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
      <JobTags job={job} withSalary>
        <Suspense>{isLoggedIn && <AppliedBadge jobId={job.id} />}</Suspense>
      </JobTags>
    </Root>
  );
}
