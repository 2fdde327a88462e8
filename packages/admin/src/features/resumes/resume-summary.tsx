import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Avatar, Row, Stack } from '@jazb/ui';
import type { ReactElement } from 'react';
import { fullName } from '../../shared';
import { OneLine } from './one-line';
import { ResumeLink } from './resume-link';

/** Who a resume is from, at the start of a card or a row. The name opens the resume. */
export function ResumeSummary({ resume }: { resume: ResumeRow }): ReactElement {
  return (
    <Row grow>
      <Row aria-hidden css={{ flex: 'none' }}>
        <Avatar name={fullName(resume)} />
      </Row>
      <Stack grow gap={0} css={{ lineHeight: '$tight' }}>
        <ResumeLink resumeId={resume.id}>
          <OneLine weight="medium" text={fullName(resume)} />
        </ResumeLink>
        {resume.headline && <OneLine size="xs" tone="muted" text={resume.headline} />}
      </Stack>
    </Row>
  );
}
