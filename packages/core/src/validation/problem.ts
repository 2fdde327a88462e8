import type { I18n, MessageDescriptor } from '@lingui/core';

/** What a field is called: our own message, or an employer's words for a custom question. */
export type Label = MessageDescriptor | string;

/** Why a value was refused. It is put into words later, in the language of whoever sent it. */
export class Problem {
  readonly describe: (i18n: I18n) => string;

  constructor(message: MessageDescriptor | ((i18n: I18n) => string)) {
    this.describe = typeof message === 'function' ? message : (i18n) => i18n._(message);
  }
}

/** A rule returns the clean value, or the problem with it. */
export type Checked<Value> = Value | Problem;

/** A label as it reads inside a sentence. */
function nameOf(label: Label, i18n: I18n): string {
  if (typeof label === 'string') return i18n.locale === 'fa' ? `«${label}»` : `“${label}”`;
  return i18n._(label).replace(/^[A-Z](?![A-Z])/, (initial) => initial.toLowerCase());
}

/** A problem whose message names the field. */
export function problemWith(
  label: Label,
  message: (field: string, i18n: I18n) => MessageDescriptor,
): Problem {
  return new Problem((i18n) => i18n._(message(nameOf(label, i18n), i18n)));
}
