// What the three views share.
import { type IsoDate, tehranToday, toJalali } from '@jazb/core';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import { type CSS, ellipsis, softTones, styled, useFormat } from '@jazb/ui';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { toneOf, useStatusText } from '../status-badge';
import { useWording } from '../use-wording';

export const closedDay = {
  backgroundImage: 'repeating-linear-gradient(135deg, $colors$subtle 0 6px, transparent 6px 12px)',
} as const;

export const Occasion = styled('bdi', { ...ellipsis, color: '$dangerText', fontSize: '$xs' });

const Disc = styled('span', {
  display: 'inline-grid',
  flex: 'none',
  placeItems: 'center',
  width: 26,
  height: 26,
  borderRadius: '$full',
  fontWeight: '$medium',
  variants: {
    look: {
      plain: {},
      closed: { color: '$dangerText' },
      today: { backgroundColor: '$accent', color: '$onSolid' },
    },
  },
});

export function DayNumber({ date, isClosed }: { date: IsoDate; isClosed: boolean }): ReactElement {
  const look = date === tehranToday() ? 'today' : isClosed ? 'closed' : 'plain';
  return <Disc look={look}>{useFormat().digits(toJalali(date).day)}</Disc>;
}

/** The calendar's own address, with these parameters changed. */
export function useSearchWith(): (changes: Record<string, string>) => { search: string } {
  const [params] = useSearchParams();
  return (changes) => ({
    search: String(new URLSearchParams({ ...Object.fromEntries(params), ...changes })),
  });
}

export function opening({ resumeId }: Interview): Record<string, string> {
  return { resumeId: String(resumeId), tab: 'interviews' };
}

const Block = styled(Link, {
  display: 'block',
  overflow: 'hidden',
  paddingInline: 6,
  borderInlineStart: '3px solid currentColor',
  borderRadius: '$sm',
  fontSize: '$xs',
  lineHeight: '22px',
  textDecoration: 'none',
  '&:hover': { boxShadow: 'inset 0 0 0 1px currentColor' },
  variants: { tone: softTones, lapsing: { true: { textDecoration: 'line-through' } } },
});

interface InterviewBlockProps {
  interview: Interview;
  css?: CSS;
  style?: CSSProperties;
  children: ReactNode;
}

/** Opens the resume at its interviews. Its label says what its colour does. */
export function InterviewBlock({ interview, ...rest }: InterviewBlockProps): ReactElement {
  const { candidateName, jobTitle } = interview;
  const status = useStatusText()(interview);
  const label = [candidateName, useWording().hours(interview), jobTitle, status].join(' – ');
  return (
    <Block
      preventScrollReset
      to={useSearchWith()(opening(interview))}
      tone={toneOf(interview)}
      lapsing={interview.isLapsing}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
