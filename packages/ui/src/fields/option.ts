import type { ReactNode } from 'react';

export type OptionId = string | number;

export interface Option<Id extends OptionId = OptionId> {
  id: Id;
  text: string;
  description?: string;
  icon?: ReactNode;
  /** Options that share a group are listed under it, as cities are under a province. */
  group?: string;
  disabled?: boolean;
}

/** The id as the non-empty string that the DOM needs. */
export function keyOf(id: OptionId): string {
  return String(id) || '\u2205';
}

export function optionWithKey<Id extends OptionId>(
  options: readonly Option<Id>[],
  key: string,
): Option<Id> | undefined {
  return options.find(({ id }) => keyOf(id) === key);
}

export function groupOptions<Id extends OptionId>(
  options: readonly Option<Id>[],
): [group: string, options: Option<Id>[]][] {
  const groups = new Map<string, Option<Id>[]>();
  for (const option of options) {
    const members = groups.get(option.group ?? '') ?? [];
    members.push(option);
    groups.set(option.group ?? '', members);
  }
  return [...groups];
}

export function toggled<Id>(ids: readonly Id[], id: Id): Id[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}
