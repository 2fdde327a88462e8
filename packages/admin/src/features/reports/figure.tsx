import type { Figure, Measure } from '@jazb/core/contract/reports';
import { TextLink, useLocale, useNumberFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function useFigureWords(): (
  value: number | null | undefined,
  unit: Measure['unit'],
) => string {
  const { t } = useLingui();
  const locale = useLocale();
  const format = useNumberFormat();
  return (value, unit) => {
    if (value == null) return '–';
    if (unit === 'days') return t`${plural(value, { one: '# day', other: '# days' })}`;
    if (unit === 'percent') {
      return (value / 100).toLocaleString(locale, { style: 'percent', maximumFractionDigits: 1 });
    }
    return unit === 'rials' ? format.rials(value) : format.number(value);
  };
}

export function resumesBehind(figure: Figure | undefined): string | null {
  const query = figure?.resumes ?? figure?.basis;
  return figure?.value && query ? `/resumes/index?${query}` : null;
}

interface FigureTextProps {
  figure: Figure | undefined;
  unit: Measure['unit'];
  /** What it counts, since a link that is only a number says nothing to a screen reader. */
  subject: string;
}

export function FigureText({ figure, unit, subject }: FigureTextProps): ReactNode {
  const words = useFigureWords()(figure?.value, unit);
  const to = resumesBehind(figure);
  if (!to) return words;
  return (
    <TextLink
      asChild
      css={{
        display: 'inline-block',
        minWidth: 24,
        fontWeight: 'inherit',
        textAlign: 'inherit',
        textDecoration: 'underline dotted 1px',
      }}
    >
      <Link to={to} aria-label={`${subject}: ${words}`}>
        {words}
      </Link>
    </TextLink>
  );
}
