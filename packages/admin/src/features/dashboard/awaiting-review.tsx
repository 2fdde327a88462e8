import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Avatar, EmptyState, Row, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { fullName } from '../../shared';
import { ListCard, RowLink, Rows } from './list-card';

export function AwaitingReview({ resumes }: { resumes: ResumeRow[] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  return (
    <ListCard title={t`Awaiting review`} more={{ to: '/resumes', label: t`All resumes` }}>
      {resumes.length === 0 ? (
        <EmptyState
          compact
          titleAs="p"
          tone="success"
          icon={<CheckCheck />}
          title={t`No resume is waiting`}
        />
      ) : (
        <Rows>
          {resumes.map(({ id, firstName, lastName, job, receivedAt }) => (
            <li key={id}>
              <RowLink to={`/jobs/pipeline?jobId=${job.id}&resumeId=${id}`}>
                <Row aria-hidden css={{ flex: 'none' }}>
                  <Avatar name={fullName({ firstName, lastName })} />
                </Row>
                <Stack grow gap={0}>
                  <Text truncate weight="medium">
                    {firstName} {lastName}
                  </Text>
                  <Text truncate size="xs" tone="muted">
                    {job.title}
                  </Text>
                </Stack>
                <Text size="xs" tone="faint">
                  {format.relativeTime(receivedAt)}
                </Text>
              </RowLink>
            </li>
          ))}
        </Rows>
      )}
    </ListCard>
  );
}
