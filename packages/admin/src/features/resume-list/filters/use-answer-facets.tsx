import { isIsoDate } from '@jazb/core';
import type { CustomField } from '@jazb/core/application';
import { type AnswerFilter, parseAnswerFilter } from '@jazb/core/contract/resume-filter';
import { useLingui } from '@lingui/react/macro';
import { MessageCircleQuestion } from 'lucide-react';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { Bound } from './range-editor';
import type { FilterState } from './use-filters';
import { useRangeFacet } from './use-range-facet';
import { WordsEditor } from './words-editor';

type Operator = AnswerFilter['operator'];

/** A facet for each of the job's own questions. */
export function useAnswerFacets(
  { filter, change }: FilterState,
  questions: CustomField[],
): Facet[] {
  const { t } = useLingui();
  const rangeFacet = useRangeFacet();
  const conditions = (filter.answers ?? []).flatMap((text) => parseAnswerFilter(text) ?? []);

  function facetOf({ key, label, type, options }: Omit<CustomField, 'required'>): Facet {
    const name = { id: key, label, icon: <MessageCircleQuestion /> };
    const own = conditions.filter((condition) => condition.key === key);
    const valuesOf = (operator: Operator): string[] =>
      own.filter((condition) => condition.operator === operator).map(({ value }) => value);

    function set(parts: [Operator, Bound][]): void {
      const others = (filter.answers ?? []).filter((text) => parseAnswerFilter(text)?.key !== key);
      const given = parts.filter(([, value]) => (value ?? '') !== '');
      change({ answers: [...others, ...given.map(([operator, value]) => key + operator + value)] });
    }

    function boundOf(operator: Operator): Bound {
      const [text = ''] = valuesOf(operator);
      if (type === 'date') return isIsoDate(text) ? text : null;
      return text && Number.isFinite(Number(text)) ? Number(text) : null;
    }

    if (type === 'single' || type === 'multiple') {
      return choiceFacet(name, {
        // Every answer filter must be met, and nobody gave two answers to a single choice.
        single: type === 'single',
        options: options.map((text) => ({ id: text, text })),
        chosen: valuesOf('='),
        onChange: (chosen) => set(chosen.map((text) => ['=', text])),
      });
    }
    if (type === 'number' || type === 'date') {
      return rangeFacet(name, {
        kind: type,
        decimals: 2,
        bounds: [boundOf('>='), boundOf('<=')],
        onApply: (from, to) =>
          set([
            ['>=', from],
            ['<=', to],
          ]),
      });
    }
    const words = own[0]?.value;
    return {
      ...name,
      summary: listOfOne(words),
      clear: () => set([]),
      editor: (close) => (
        <WordsEditor
          words={words ?? ''}
          onApply={(text) => {
            set([['~', text]]);
            close();
          }}
        />
      ),
    };
  }

  // A question that has left the form still narrows the list, so it still needs a chip.
  const strayKeys = new Set(conditions.map(({ key }) => key));
  for (const { key } of questions) strayKeys.delete(key);
  return [
    ...questions.filter(({ type }) => type !== 'file').map(facetOf),
    ...[...strayKeys].map((key) =>
      facetOf({ key, label: t`An answer`, type: 'text', options: [] }),
    ),
  ];
}
