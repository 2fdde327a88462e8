import { type Locale, toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';

/** Items and prose are written in each language, side by side, and not translated from a catalogue. */
export type Bilingual = Record<Locale, string>;

export function inLanguage(text: Bilingual, i18n: I18n): string {
  return text[toLocale(i18n.locale)];
}
