import { type Locale, locales } from '@jazb/core/i18n';
import { atom, computed, type ReadableAtom, type WritableAtom } from 'nanostores';

export type ThemeChoice = 'system' | 'light' | 'dark';

/** One of `choices`: the stored one, else `suggested`, else the first. It outlives a logout and reaches the other tabs. */
function preference<Choice extends string>(
  key: string,
  choices: readonly [Choice, ...Choice[]],
  suggested?: string | null,
): WritableAtom<Choice> {
  const read = (): Choice =>
    choices.find((choice) => choice === (localStorage.getItem(key) ?? suggested)) ?? choices[0];
  const $choice = atom(read());
  $choice.listen((choice) => localStorage.setItem(key, choice));
  window.addEventListener('storage', (event) => event.key === key && $choice.set(read()));
  return $choice;
}

// public/appearance.js reads these keys too.
export const $locale: WritableAtom<Locale> = preference(
  'jazb.locale',
  locales,
  new URLSearchParams(location.search).get('lang'),
);
export const $theme: WritableAtom<ThemeChoice> = preference('jazb.theme', [
  'system',
  'light',
  'dark',
]);

const darkSystem = window.matchMedia('(prefers-color-scheme: dark)');
const $isSystemDark = atom(darkSystem.matches);
darkSystem.addEventListener('change', ({ matches }) => $isSystemDark.set(matches));

// Paper is white, and the dark theme's text would vanish on it.
const $isPrinting = atom(false);
window.addEventListener('beforeprint', () => $isPrinting.set(true));
window.addEventListener('afterprint', () => $isPrinting.set(false));

export const $shownTheme: ReadableAtom<'light' | 'dark'> = computed(
  [$theme, $isSystemDark, $isPrinting],
  (theme, isSystemDark, isPrinting) =>
    !isPrinting && (theme === 'system' ? isSystemDark : theme === 'dark') ? 'dark' : 'light',
);

/** Each in its own words, so that it can be found from the other. */
export const languageNames: Record<Locale, string> = { fa: 'فارسی', en: 'English' };
