import type { Resume } from '@jazb/core/contract/resumes';
import { Callout, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveX, EyeOff, History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useListFormat } from '../../../shared';
import { Duplicates } from '../candidate/duplicates';
import { OtherResumes } from '../candidate/other-resumes';
import { isArchived } from '../moves/move-rules';

export function InactiveJobNotice({ resume }: { resume: Resume }): ReactNode {
  const { t } = useLingui();
  return !resume.job.isActive && <Callout tone="neutral">{t`This job is inactive.`}</Callout>;
}

export function Notices({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const listOf = useListFormat();
  const step = resume.lastStep.name;
  const note = resume.history.find(({ type }) => type === 'rejected')?.description;
  return (
    <Stack gap={2} css={{ fontSize: '$sm', '&:empty': { display: 'none' } }}>
      {isArchived(resume) && (
        <Callout tone="warning" icon={<ArchiveX />} title={t`Rejected at “${step}”`}>
          {listOf(resume.rejectReasons.map(({ name }) => name))}
          {note && <Text multiline>{note}</Text>}
        </Callout>
      )}
      <InactiveJobNotice resume={resume} />
      {resume.otherResumes.length > 0 && (
        <Callout tone="info" icon={<History />} title={t`This candidate's other applications`}>
          <OtherResumes resumes={resume.otherResumes} />
        </Callout>
      )}
      <Duplicates resume={resume} />
      {resume.hasHiddenDetails && (
        <Row css={{ color: '$textFaint', fontSize: '$xs' }}>
          <EyeOff size={14} />
          {t`Some details are hidden. Your role cannot see expected salaries, national codes or identity images.`}
        </Row>
      )}
    </Stack>
  );
}
