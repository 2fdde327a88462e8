import { expect } from 'vitest';
import { setupI18n } from './small-i18n.ts';

interface Translator {
  locale: string;
  messages: Record<string, unknown>;
  _(descriptor: { id: string; values: Record<string, unknown> }): string;
}

/** Holds the embed scripts' stand-in to Lingui, on every message that a widget has loaded. */
export function expectSameWording(lingui: Translator): void {
  const small = setupI18n(lingui);
  Object.assign(small.messages, lingui.messages);
  expect(Object.keys(small.messages).length).toBeGreaterThan(70);
  for (const [id, tokens] of Object.entries(small.messages)) {
    for (const count of [0, 1, 2, 1200]) {
      const names = tokens.filter((token) => Array.isArray(token));
      const values = Object.fromEntries(
        names.map(([name, type]) => [name, type ? count : `<${name}#>`]),
      );
      expect(small._({ id, values })).toBe(lingui._({ id, values }));
    }
  }
}
