import { type OptionId, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { Choices } from '../use-rule-choices';

type Id = OptionId | null | undefined;

/** Marks a value, which the sentence then sets apart. Isolates also keep its direction its own. */
export function value(text: string): string {
  return `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069`;
}

/** The plain parts of a sentence are at even places, and its values at odd ones. */
export function partsOf(sentence: string): string[] {
  return sentence.split(/[\u2068\u2069]/);
}

export interface Phrases {
  quoted: (text: string | null | undefined) => string;
  nameIn: (choices: Choices<OptionId>, id: Id) => string;
  namesIn: (choices: Choices<OptionId>, ids: Id[] | null) => string[];
  allOf: (parts: string[]) => string;
  anyOf: (parts: string[]) => string;
}

const blank = '…';

export function usePhrases(): Phrases {
  const { t } = useLingui();
  const comma = useLocale() === 'fa' ? '، ' : ', ';
  const quoted: Phrases['quoted'] = (text) => {
    const name = text && value(text);
    return name ? t`“${name}”` : blank;
  };
  const nameIn: Phrases['nameIn'] = (choices, id) => {
    if (!choices || !id) return blank;
    const choice = choices.find((each) => each.id === id);
    return choice ? quoted(choice.text) : t`(deleted)`;
  };
  const joined =
    (join: (others: string, last: string) => string) =>
    (parts: string[]): string => {
      const last = parts.at(-1) ?? blank;
      return parts.length > 1 ? join(parts.slice(0, -1).join(comma), last) : last;
    };
  return {
    quoted,
    nameIn,
    namesIn: (choices, ids) => (ids ?? []).map((id) => nameIn(choices, id)),
    allOf: joined((others, last) => t`${others} and ${last}`),
    anyOf: joined((others, last) => t`${others} or ${last}`),
  };
}
