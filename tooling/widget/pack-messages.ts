import type { Plugin } from 'vite';

const registration = /_addMessages\(\{fa:(\{.*\}),en:(\{.*\})\}\);$/;
const placeholder = '__JAZB_MESSAGES__';

/**
 * Gathers the translations that each module carries into two arrays, and turns message ids into
 * their indexes. Hashes do not compress, so a bundle that is one file anyway saves 2 kB.
 */
export function packMessages(): Plugin {
  const fa: Record<string, unknown> = {};
  const en: Record<string, unknown> = {};
  return {
    name: 'jazb:pack-messages',
    enforce: 'pre',
    transform(code: string, id: string): string | null {
      if (id.endsWith('/i18n/translators.ts')) return `${code}\naddMessages(${placeholder});`;
      const [call, persian = '{}', english = '{}'] = registration.exec(code) ?? [];
      Object.assign(fa, JSON.parse(persian));
      Object.assign(en, JSON.parse(english));
      return call ? code.replace(call, '') : null;
    },
    renderChunk(code: string): string {
      const used: string[] = [];
      const renumbered = code.replace(/\bid: "([\w+/]{6})"/g, (property, id: string) => {
        if (!(id in en)) return property;
        if (!used.includes(id)) used.push(id);
        return `id: ${used.indexOf(id)}`;
      });
      const missed = Object.keys(en).find((id) => renumbered.includes(`"${id}"`));
      if (missed || !renumbered.includes(placeholder)) {
        this.error(`The messages could not be packed: ${missed ?? 'no translators in the bundle'}`);
      }
      const packed = { fa: used.map((id) => fa[id]), en: used.map((id) => en[id]) };
      return renumbered.replace(placeholder, () => JSON.stringify(packed));
    },
  };
}
