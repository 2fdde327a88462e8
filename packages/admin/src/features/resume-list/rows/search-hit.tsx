import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import type { Snippet } from '@jazb/core/contract/resumes';
import { optionText, resumeSources } from '@jazb/core/domain';
import { Inline, Ltr, Row, Stack, styled, Text, textDirection, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ResumeSummary, StepBadge } from '../../resumes';
import type { Bulk } from '../bulk/use-bulk';
import type { FoundResume } from '../paging/use-resume-list';
import { CardFrame } from './card-face';
import { AssigneeMark, ScoreMark, Signs, TagMarks } from './marks';
import { SelectBox } from './select-box';

const Match = styled('mark', {
  borderRadius: 3,
  backgroundColor: '$warningSoft',
  boxShadow: '0 1px 0 $colors$warning',
  color: '$text',
});

function Passage({ place, parts }: Snippet): ReactElement {
  const { t } = useLingui();
  const places = { records: t`In the records`, answers: t`In the answers`, file: t`In the file` };
  return (
    <Row
      align="baseline"
      css={{
        '@phone': {
          '&&': { display: 'block' },
          '& > *': { display: 'block', width: 'fit-content' },
        },
      }}
    >
      <Text size="xs" tone="faint" css={{ flex: 'none', minWidth: 64 }}>
        {places[place]}
      </Text>
      <Text size="sm" tone="muted" dir={textDirection(parts.map(({ text }) => text).join(''))}>
        {parts.map(({ text, isMatch }, index) =>
          isMatch ? <Match key={index}>{text}</Match> : text,
        )}
      </Text>
    </Row>
  );
}

interface SearchHitProps {
  resume: FoundResume;
  rows: ResumeRow[];
  bulk: Bulk;
}

export function SearchHit({ resume, rows, bulk }: SearchHitProps): ReactElement {
  const { i18n } = useLingui();
  const format = useFormat();
  return (
    <CardFrame selected={bulk.has(resume)} css={{ padding: '$3' }}>
      <Row gap={3}>
        <SelectBox resume={resume} rows={rows} bulk={bulk} />
        <ResumeSummary resume={resume} />
        {!resume.job.isPool && <StepBadge resume={resume} />}
      </Row>
      <Stack gap={1} css={{ marginBlockStart: '$2', '@sm': { paddingInlineStart: 70 } }}>
        <Inline css={{ gap: '2px $3', color: '$textMuted', fontSize: '$xs' }}>
          <Text as="bdi" tone="accent" weight="medium">
            {resume.job.title}
          </Text>
          <Ltr>{format.digits(resume.mobile)}</Ltr>
          <span>{format.date(resume.receivedAt)}</span>
          <span>{optionText(resumeSources, resume.source, i18n)}</span>
          <Signs resume={resume} />
          <Inline gap={1}>
            <ScoreMark resume={resume} />
            <TagMarks resume={resume} most={3} />
            <AssigneeMark resume={resume} />
          </Inline>
        </Inline>
        {resume.snippets.map((snippet) => (
          <Passage key={JSON.stringify(snippet)} {...snippet} />
        ))}
      </Stack>
    </CardFrame>
  );
}
