import { type I18n, type Messages, setupI18n } from '@lingui/core';
import type { Locale } from './locale';

/**
 * One translator for each language, and none that is "active": the server answers in both at
 * once, and so may two widgets on a page.
 */
export const translators: Record<Locale, I18n> = {
  fa: setupI18n({ locale: 'fa', messages: { fa: {} } }),
  en: setupI18n({ locale: 'en', messages: { en: {} } }),
};

/** The build appends a call to this to every module that has messages. */
export function addMessages(messages: Record<Locale, Messages>): void {
  // `load` would announce a change, and so render the whole app again, for each lazy module.
  Object.assign(translators.fa.messages, messages.fa);
  Object.assign(translators.en.messages, messages.en);
}
