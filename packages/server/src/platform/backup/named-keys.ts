import type { Execute } from '../database/connection';
import { quoted, tablesOf } from './schema';

const storageKey = '[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}';

/** Any text may hold a file's key, so a file counts as used if any record names it. */
export async function namedKeys(execute: Execute): Promise<Set<string>> {
  const keys = new Set<string>();
  for (const { name, columns } of await tablesOf(execute)) {
    const texts = columns.filter(({ type }) => /^(text|json|uuid)/.test(type));
    if (name === 'pending_uploads' || texts.length === 0) continue;
    const row = `concat_ws(' ', ${texts.map((column) => quoted(column.name))})`;
    const { rows } = await execute(
      `select (regexp_matches(${row}, '${storageKey}', 'g'))[1] as key from ${quoted(name)}`,
    );
    for (const { key } of rows) keys.add(String(key));
  }
  return keys;
}
