import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { Badge, Callout, Card, CardHeader, Stack, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { fullName } from '../../../shared';
import { Details } from './details';

interface LaterSubmissionsProps {
  submissions: Resume['laterSubmissions'];
  onShowFile: (file: ResumeFile) => void;
}

export function LaterSubmissions({ submissions, onShowFile }: LaterSubmissionsProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  return (
    <Stack>
      <Callout tone="warning">
        {t`These came later with the same mobile number. Anyone can type a number, so check with the candidate before you rely on them.`}
      </Callout>
      {submissions.map((submission) => (
        <Card key={submission.id}>
          <CardHeader
            title={<bdi>{fullName(submission)}</bdi>}
            description={format.dateTime(submission.receivedAt)}
            actions={<Badge tone="warning">{t`Unverified`}</Badge>}
          />
          <Details details={submission} onShowFile={onShowFile} />
        </Card>
      ))}
    </Stack>
  );
}
