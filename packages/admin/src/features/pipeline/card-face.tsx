import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { degrees, optionText } from '@jazb/core/domain';
import { colorTransition, Row, styled, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Paperclip, Repeat2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { ResumeSummary, useListFormat } from '../resumes';

export const CardFrame = styled('div', {
  position: 'relative',
  padding: '$2 10px',
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '$raised',
  boxShadow: '$sm',
  userSelect: 'none',
  touchAction: 'manipulation',
  transition: colorTransition,
  '&:hover': { borderColor: '$borderStrong' },
  variants: {
    drag: {
      source: { opacity: 0.4 },
      lifted: { borderColor: '$focus', boxShadow: '$md', '&, & *': { cursor: 'grabbing' } },
    },
  },
});

function Face({ resume }: { resume: ResumeRow }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const facts = [resume.city?.name, optionText(degrees, resume.degreeId, i18n)];
  return (
    <>
      <Row css={{ minHeight: 38, paddingInlineEnd: '$6' }}>
        <ResumeSummary resume={resume} />
      </Row>
      <Row gap={1} css={{ marginBlockStart: '$1', color: '$textFaint', fontSize: '$xs' }}>
        <Text truncate css={{ flex: 1 }}>
          {listOf(facts.flatMap((fact) => fact ?? []))}
        </Text>
        {resume.submissionCount > 1 && (
          <Repeat2 size={13} role="img" aria-label={t`Sent again with this mobile number`} />
        )}
        {resume.hasFile && <Paperclip size={12} role="img" aria-label={t`Resume file`} />}
        <time dateTime={resume.receivedAt}>{format.relativeTime(resume.receivedAt)}</time>
      </Row>
    </>
  );
}

/** Every card's frame renders again during a drag; its face need not. */
export const CardFace = memo(Face);
