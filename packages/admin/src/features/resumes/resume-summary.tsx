import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Avatar, Row, Stack, useLocale } from '@jazb/ui';
import type { ReactElement } from 'react';
import { OneLine } from './one-line';
import { ResumeLink } from './resume-link';

export function fullName(person: Pick<ResumeRow, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`;
}

/** Each item is isolated, or a Persian name and an English date would run into each other. */
export function useListFormat(): (items: string[]) => string {
  const separator = useLocale() === 'fa' ? '، ' : ', ';
  return (items) => items.map((item) => `\u2068${item}\u2069`).join(separator);
}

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
