import type { Resume } from '@jazb/core/contract/resumes';
import { Callout, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveX, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { isArchived } from '../moves/move-rules';
import { useListFormat } from '../resume-summary';

export function Notices({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const listOf = useListFormat();
  const step = resume.lastStep.name;
  const note = resume.history.find(({ type }) => type !== 'resubmitted')?.description;
  return (
    <Stack gap={2} css={{ fontSize: '$sm', '&:empty': { display: 'none' } }}>
      {isArchived(resume) && (
        <Callout tone="warning" icon={<ArchiveX />} title={t`Rejected at “${step}”`}>
          {listOf(resume.rejectReasons.map(({ name }) => name))}
          {note && <Text multiline>{note}</Text>}
        </Callout>
      )}
      {!resume.job.isActive && <Callout tone="neutral">{t`This job is inactive.`}</Callout>}
      {resume.hasHiddenDetails && (
        <Callout tone="neutral" icon={<EyeOff />}>
          {t`Some details are hidden. Your role cannot see expected salaries, national codes or identity images.`}
        </Callout>
      )}
    </Stack>
  );
}
