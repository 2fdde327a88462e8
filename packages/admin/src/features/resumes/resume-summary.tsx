import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Avatar, Row, Stack, Text, useLocale } from '@jazb/ui';
import type { ReactElement } from 'react';
import { ResumeLink } from './resume-link';

export function fullName(person: Pick<ResumeRow, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`;
}

export function useListFormat(): (items: string[]) => string {
  const separator = useLocale() === 'fa' ? '، ' : ', ';
  return (items) => items.join(separator);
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
          <Text truncate weight="medium">
            <bdi>{fullName(resume)}</bdi>
          </Text>
        </ResumeLink>
        {resume.headline && (
          <Text truncate size="xs" tone="muted">
            <bdi>{resume.headline}</bdi>
          </Text>
        )}
      </Stack>
    </Row>
  );
}
