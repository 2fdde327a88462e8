import { fold, matchesSearch } from '@jazb/core';
import type { Option, OptionId } from '../fields/option';

/** The exact name comes first. A group's name is tried only when no option's own name matches. */
export function filterOptions<Id extends OptionId>(
  options: readonly Option<Id>[],
  query: string,
): readonly Option<Id>[] {
  const folded = fold(query);
  if (!folded) return options;
  const byName = options.filter(({ text }) => matchesSearch(query, text));
  if (byName.length === 0) {
    return options.filter(({ text, group, description }) =>
      matchesSearch(query, [text, group, description].join(' ')),
    );
  }
  const exact = new Set(byName.filter(({ text }) => fold(text) === folded));
  return [...new Set([...exact, ...byName])];
}
