import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatter } from '@lingui/format-po';

const packages = join(import.meta.dirname, '../../packages');

/** Every message of the product in one language, by its id. */
function catalogueOf(locale) {
  const entries = readdirSync(packages).flatMap((name) => {
    const source = join(packages, name, 'src');
    return readdirSync(source, { recursive: true })
      .filter((file) => file.endsWith(`${locale}.po`))
      .flatMap((file) =>
        Object.entries(formatter().parse(readFileSync(join(source, file), 'utf8'), {})),
      );
  });
  return new Map(entries.map(([id, { translation }]) => [id, translation]));
}

const catalogues = { fa: catalogueOf('fa'), en: catalogueOf('en') };
const persian = new Set(catalogues.fa.values());
const english = new Set([...catalogues.en.values()].filter((text) => !persian.has(text)));

// One letter is an avatar's initial.
const foreignWords = { fa: /[A-Za-z]{2,}|\d+/g, en: /[۰-۹]+|\p{Script=Arabic}{2,}/gu };
const withoutPlaceholders = (message) =>
  message.replace(/\{\w+(, plural,|\})|(one|other|=\d) \{|<\/?\d\/?>/g, ' ');
const addressesAndColours = /\S*[a-z\d]\.[a-z\d]\S*|https?:\S*|#[\da-f]{6}/g;
const wordsOf = (text, locale) => text.match(foreignWords[locale]) ?? [];
const ownWords = {
  // Besides the catalogue's: the other language's own name, the toasts' shortcut key, and a brand.
  fa: new Set([
    'English',
    'alt',
    'npm',
    ...wordsOf([...persian].map(withoutPlaceholders).join(' '), 'fa'),
  ]),
  en: new Set(['فارسی', ...wordsOf([...catalogues.en.values()].join(' '), 'en')]),
};

/** What a person sees or a screen reader says, apart from code and what is marked as another language's. */
export function textsOn(page) {
  return page.evaluate(() => {
    const inOtherLanguage = `body [lang]:not([lang=${document.documentElement.lang}])`;
    const skipped = `code, pre, kbd, [translate=no], ${inOtherLanguage}`;
    const textsIn = (root) =>
      [...root.querySelectorAll('*')]
        .filter((element) => element.checkVisibility())
        .filter((element) => !element.closest(skipped))
        .flatMap((element) => [
          [...element.childNodes].map((node) => (node instanceof Text ? node.data : ' ')).join(''),
          ...['aria-label', 'placeholder', 'title', 'alt'].map((name) =>
            element.getAttribute(name),
          ),
          ...(element.shadowRoot ? textsIn(element.shadowRoot) : []),
        ]);
    return [document.title, ...textsIn(document.body)].flatMap((text) => text?.trim() || []);
  });
}

/**
 * Words of the other script are in order only if the translators wrote them, or the server sent them
 * as `data`, as it does a person's name. An English message on a Persian page never is.
 */
export function untranslated(texts, locale, data) {
  const sent = new Set(wordsOf(data, locale));
  const isStray = (word) => !sent.has(word) && !ownWords[locale].has(word);
  return [...new Set(texts)].filter(
    (text) =>
      wordsOf(text.replace(addressesAndColours, ''), locale).some(isStray) ||
      (locale === 'fa' && english.has(text)),
  );
}
