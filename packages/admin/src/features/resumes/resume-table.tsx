import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Ltr, Table, Td, Text, Th, Tr, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ResumeSummary } from './resume-summary';
import { StepBadge } from './step-badge';

export function ResumeTable({ resumes }: { resumes: ResumeRow[] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  return (
    <Table stacked label={t`Resumes`}>
      <thead>
        <tr>
          <Th>{t`Candidate`}</Th>
          <Th>{t`Job`}</Th>
          <Th>{t`Step`}</Th>
          <Th hideBelow="lg">{t`Mobile number`}</Th>
          <Th hideBelow="md">{t`Date received`}</Th>
        </tr>
      </thead>
      <tbody>
        {resumes.map((resume) => (
          <Tr key={resume.id} interactive css={{ position: 'relative' }}>
            <Td css={{ '@sm': { maxWidth: 280 } }}>
              <ResumeSummary resume={resume} />
            </Td>
            <Td label={t`Job`} css={{ '@sm': { maxWidth: 260 } }}>
              <Text truncate>
                <bdi>{resume.job.title}</bdi>
              </Text>
            </Td>
            <Td label={t`Step`}>
              <StepBadge resume={resume} />
            </Td>
            <Td hideBelow="lg">
              <Ltr>{format.digits(resume.mobile)}</Ltr>
            </Td>
            <Td hideBelow="md">
              <Text tone="muted">{format.date(resume.receivedAt)}</Text>
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
