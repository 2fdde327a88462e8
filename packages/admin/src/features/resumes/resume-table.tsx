import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Ltr, Table, Td, Text, Th, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { OneLine } from './one-line';
import { ResumeRowFrame } from './resume-link';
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
          <ResumeRowFrame key={resume.id} interactive>
            <Td css={{ '@sm': { maxWidth: 280 } }}>
              <ResumeSummary resume={resume} />
            </Td>
            <Td label={t`Job`} css={{ '@sm': { maxWidth: 260 } }}>
              <OneLine text={resume.job.title} />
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
          </ResumeRowFrame>
        ))}
      </tbody>
    </Table>
  );
}
