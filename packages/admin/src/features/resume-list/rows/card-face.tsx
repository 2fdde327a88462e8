import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { degrees, optionText, resumeSources } from '@jazb/core/domain';
import { colorTransition, Inline, Row, Stack, styled, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { fullName, useListFormat } from '../../../shared';
import { OneLine, ResumeLink } from '../../resumes';
import { AssigneeMark, InterviewMark, ScoreMark, Signs, TagMarks } from './marks';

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
    selected: { true: { '&, &:hover': { borderColor: '$focus', backgroundColor: '$accentSoft' } } },
    drag: {
      source: { opacity: 0.4 },
      lifted: { borderColor: '$focus', boxShadow: '$md', '&, & *': { cursor: 'grabbing' } },
    },
  },
});

/** A card's first line, after its checkbox. The name opens the resume. */
export const CardName = memo(function CardName({ resume }: { resume: ResumeRow }): ReactElement {
  return (
    <Stack grow gap={0}>
      <ResumeLink resumeId={resume.id}>
        <OneLine weight="medium" text={fullName(resume)} />
      </ResumeLink>
    </Stack>
  );
});

/** Every card's frame renders again during a drag or a scroll; its face need not. */
export const CardFace = memo(function CardFace({ resume }: { resume: ResumeRow }): ReactElement {
  const { i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const { headline, city, degreeId, tags, scoreCount, receivedAt } = resume;
  const facts = [city?.name, optionText(degrees, degreeId, i18n)].flatMap((fact) => fact ?? []);
  const source = optionText(resumeSources, resume.source, i18n) ?? '';
  return (
    <Stack gap={1} css={{ marginBlockStart: 2, fontSize: '$xs', lineHeight: '$tight' }}>
      {headline && <OneLine tone="muted" text={headline} />}
      <Row gap={1} css={{ '&:not(:has(span:not(:empty)))': { display: 'none' } }}>
        <Text truncate tone="muted" css={{ flex: 1 }}>
          {listOf(facts)}
        </Text>
        <Signs resume={resume} />
      </Row>
      <InterviewMark resume={resume} />
      {(tags.length > 0 || scoreCount > 0) && (
        <Inline gap={1}>
          <ScoreMark resume={resume} />
          <TagMarks resume={resume} most={3} />
        </Inline>
      )}
      <Row gap={1}>
        <Text truncate tone="faint" css={{ flex: 1 }}>
          <time dateTime={receivedAt}>{format.relativeTime(receivedAt)}</time> · {source}
        </Text>
        <AssigneeMark resume={resume} />
      </Row>
    </Stack>
  );
});
