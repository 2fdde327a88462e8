import { translators } from '@jazb/core/i18n';
import { expect, test } from 'vitest';
import '../index';
import { setupI18n } from './small-i18n';

test.each(['fa', 'en'])(
  'every message of the widget reads as it does with Lingui, in %s',
  (locale) => {
    const lingui = translators[locale];
    const small = setupI18n({ locale });
    Object.assign(small.messages, lingui.messages);
    expect(Object.keys(lingui.messages).length).toBeGreaterThan(70);
    for (const [id, tokens] of Object.entries(lingui.messages)) {
      for (const count of [0, 1, 2, 1200]) {
        const names = tokens.filter(Array.isArray);
        const values = Object.fromEntries(
          names.map(([name, type]) => [name, type ? count : `<${name}#>`]),
        );
        expect(small._({ id, values })).toBe(lingui._({ id, values }));
      }
    }
  },
);
