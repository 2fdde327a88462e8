import type { ResumeSort } from '@jazb/core/contract/resume-filter';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { optionText, resumeSources } from '@jazb/core/domain';
import { Row, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useListFormat } from '../../../shared';
import { OneLine, ResumeSummary, StepBadge } from '../../resumes';
import { AssigneeMark, InterviewMark, ScoreMark, Signs, TagMarks } from './marks';

export type ColumnName =
  | 'candidate'
  | 'job'
  | 'step'
  | 'tags'
  | 'score'
  | 'assignee'
  | 'source'
  | 'received'
  | 'reasons'
  | 'lastStep'
  | 'rejected';

export interface Column {
  header: string;
  /** The candidate's takes what is left. */
  width?: number;
  /** The orders that its header goes through. */
  sorts?: [ResumeSort, 'ascending' | 'descending'][];
  cell: (resume: ResumeRow) => ReactNode;
}

const tagLine = {
  overflow: 'hidden',
  '& > span:not([role])': { flexShrink: 1, minWidth: 0 },
  '& bdi': { overflow: 'hidden', textOverflow: 'ellipsis' },
};

export function useColumns(): Record<ColumnName, Column> {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const muted = (text: string | null): ReactNode => (
    <Text truncate size="sm" tone="muted">
      {text}
    </Text>
  );

  return {
    candidate: {
      header: t`Candidate`,
      sorts: [['name', 'ascending']],
      cell: (resume) => (
        <Row>
          <ResumeSummary resume={resume} />
          <Signs resume={resume} />
        </Row>
      ),
    },
    job: { header: t`Job`, width: 168, cell: ({ job }) => <OneLine size="sm" text={job.title} /> },
    step: {
      header: t`Step`,
      width: 130,
      cell: (resume) => (
        <Stack gap={0} align="start">
          <StepBadge resume={resume} />
          <InterviewMark resume={resume} />
        </Stack>
      ),
    },
    tags: {
      header: t`Tags`,
      width: 160,
      cell: (resume) => (
        <Row gap={1} css={tagLine}>
          <TagMarks resume={resume} most={resume.tags.length > 2 ? 1 : 2} />
        </Row>
      ),
    },
    score: {
      header: t`Score`,
      width: 76,
      sorts: [['score', 'descending']],
      cell: (resume) => <ScoreMark resume={resume} />,
    },
    assignee: {
      header: t`Assignee`,
      width: 84,
      cell: (resume) => <AssigneeMark resume={resume} />,
    },
    source: {
      header: t`Source`,
      width: 118,
      cell: ({ source }) => muted(optionText(resumeSources, source, i18n)),
    },
    received: {
      header: t`Date received`,
      width: 124,
      sorts: [
        ['newest', 'descending'],
        ['oldest', 'ascending'],
      ],
      cell: ({ receivedAt }) => muted(format.date(receivedAt)),
    },
    reasons: {
      header: t`Rejection reasons`,
      width: 190,
      cell: ({ rejectReasons }) => (
        <Text as="div" size="sm" css={{ whiteSpace: 'normal' }}>
          {listOf(rejectReasons.map(({ name }) => name))}
        </Text>
      ),
    },
    lastStep: {
      header: t`Last step`,
      width: 110,
      cell: ({ lastStep }) => muted(lastStep.name),
    },
    rejected: {
      header: t`Date rejected`,
      width: 124,
      cell: ({ movedAt }) => muted(format.date(movedAt)),
    },
  };
}
