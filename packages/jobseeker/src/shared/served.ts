import type { ServedAnswers } from '@jazb/core/contract/boards';
import { useLocale } from '@jazb/ui';

const answers: ServedAnswers = JSON.parse(
  document.getElementById('served-answers')?.textContent ?? '{}',
);

/** The answers that came inside the page, which saves a slow connection its first round trips. */
export function useServedAnswers(): ServedAnswers {
  return useLocale() === 'fa' ? answers : {};
}
