// The prose of this folder is model-written, and has not been reviewed by a psychologist.
import type { Reading } from '@jazb/core/contract/test-reports';
import type { I18n } from '@lingui/core';
import { type Bilingual, inLanguage } from '../../../assessments/bilingual';

export interface Portrait {
  /** `[They|You]` holds the employer's word, and then the one for the person themselves. */
  text: Bilingual;
  /** For the employer to ask in an interview. */
  question: Bilingual;
  /** For the person themselves. */
  tip: Bilingual;
}

export interface Reader {
  i18n: I18n;
  isSelf: boolean;
}

export function say(text: Bilingual, { i18n, isSelf }: Reader): string {
  return inLanguage(text, i18n).replace(/\[(.+?)\|(.+?)\]/g, isSelf ? '$2' : '$1');
}

export function readingOf({ text, question, tip }: Portrait, reader: Reader): Reading {
  return { text: say(text, reader), advice: say(reader.isSelf ? tip : question, reader) };
}
