// The small facts that a card and a table row share.

import { calendarNames, toJalali, toTehranTime } from '@jazb/core';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { archiveStepId } from '@jazb/core/domain';
import { Avatar, Badge, Row, styled, useFormat, useLocale, useNumberFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import {
  CalendarClock,
  ClipboardPen,
  EyeOff,
  History,
  MessageSquareText,
  Paperclip,
  Repeat2,
  Star,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useListFormat } from '../../../shared';
import { TagBadge } from '../../tags';

interface MarkProps {
  resume: ResumeRow;
}

// Above the link that covers the row, or its title would never show.
const Hint = styled('span', {
  position: 'relative',
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  gap: 2,
  fontSize: '$xs',
  verticalAlign: 'middle',
});

function Mark({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Hint role="img" aria-label={label} title={label}>
      {children}
    </Hint>
  );
}

export function Signs({ resume }: MarkProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { otherResumeCount, noteCount, testCount, testScore } = resume;
  const tests = t`${plural(testCount, { one: '# test', other: '# tests' })}`;
  const percent = testScore === null ? '' : format.percent(Math.round(testScore));
  return (
    <Row css={{ flex: 'none', gap: 6, color: '$textFaint' }}>
      {otherResumeCount > 0 && (
        <Mark
          label={t`${plural(otherResumeCount, { one: 'Returning candidate: # other resume', other: 'Returning candidate: # other resumes' })}`}
        >
          <Badge tone="info" css={{ minHeight: 18, paddingInline: 3 }}>
            <History />
          </Badge>
        </Mark>
      )}
      {resume.submissionCount > 1 && (
        <Mark label={t`Sent again with this mobile number`}>
          <Repeat2 size={13} />
        </Mark>
      )}
      {noteCount > 0 && (
        <Mark label={t`${plural(noteCount, { one: '# note', other: '# notes' })}`}>
          <MessageSquareText size={13} />
          {format.number(noteCount)}
        </Mark>
      )}
      {testCount > 0 && (
        <Mark label={percent ? t`${tests}. Latest score: ${percent}` : tests}>
          <ClipboardPen size={13} />
          {format.number(testCount)}
          {percent && (
            <Badge tone="accent" css={{ minHeight: 18, paddingInline: 4 }}>
              {percent}
            </Badge>
          )}
        </Mark>
      )}
      {resume.hasFile && (
        <Mark label={t`Resume file`}>
          <Paperclip size={12} />
        </Mark>
      )}
    </Row>
  );
}

export function ScoreMark({ resume: { score, scoreCount } }: MarkProps): ReactNode {
  const { t } = useLingui();
  const format = useNumberFormat();
  if (score === null) {
    return (
      scoreCount > 0 && (
        <Mark label={t`Its scores are hidden until you give yours`}>
          <Badge>
            <EyeOff />
          </Badge>
        </Mark>
      )
    );
  }
  const points = format.number(score);
  return (
    <Mark label={t`Score: ${points} out of 20`}>
      <Badge tone="warning" css={{ gap: 2, paddingInline: 6 }}>
        <Star /> {points}
      </Badge>
    </Mark>
  );
}

export function InterviewMark({ resume: { interviewAt, stepId } }: MarkProps): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { months } = calendarNames(useLocale());
  // A rejected resume's interview is about to be cancelled.
  if (!interviewAt || stepId === archiveStepId) return null;
  const { day, month } = toJalali(toTehranTime(interviewAt).date);
  const when = format.dateTime(interviewAt);
  return (
    <Mark label={t`Interview: ${when}`}>
      <Row
        as="span"
        gap={1}
        css={{ color: '$accentText', fontWeight: '$medium', whiteSpace: 'nowrap' }}
      >
        <CalendarClock size={13} /> {format.digits(day)} {months[month - 1]}{' '}
        {format.time(interviewAt)}
      </Row>
    </Mark>
  );
}

export function AssigneeMark({ resume: { assignee } }: MarkProps): ReactNode {
  const { t } = useLingui();
  if (!assignee) return null;
  const { name } = assignee;
  return (
    <Mark label={t`Assignee: ${name}`}>
      <Avatar size="sm" name={name} />
    </Mark>
  );
}

export function TagMarks({ resume: { tags }, most }: MarkProps & { most: number }): ReactElement {
  const format = useNumberFormat();
  const listOf = useListFormat();
  const others = tags.slice(most);
  return (
    <>
      {tags.slice(0, most).map(({ id, name, colour }) => (
        <TagBadge key={id} name={name} colour={colour} />
      ))}
      {others.length > 0 && (
        <Mark label={listOf(others.map(({ name }) => name))}>
          <Badge dir="ltr">+{format.number(others.length)}</Badge>
        </Mark>
      )}
    </>
  );
}
