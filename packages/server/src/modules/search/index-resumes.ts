import { fold } from '@jazb/core';
import { sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { type Passage, searchableTextOf } from './searchable-text';
import { resumeSearch } from './tables';
import { fieldSeparator, toTsvector } from './tokens';

// Fifty dense pages. Much more could pass the megabyte that a tsvector may hold.
const maxWords = 25_000;

export function searchColumns(
  nameText: string,
  laterNameTexts: string[],
  passages: Passage[],
): { text: string; tokens: string } {
  const text = [nameText, ...laterNameTexts, ...passages.map((passage) => fold(passage.text))]
    .join(fieldSeparator)
    .split(' ', maxWords)
    .join(' ');
  return { text, tokens: toTsvector(nameText, text) };
}

/** Call after anything that changes what these resumes say, with at most a thousand of them. */
export async function indexResumes(scope: CompanyScope, resumeIds: number[]): Promise<void> {
  const rows = (await searchableTextOf(scope, resumeIds)).map(
    ({ id, nameText, laterNameTexts, passages }) => ({
      resumeId: id,
      ...searchColumns(nameText, laterNameTexts, passages),
    }),
  );
  if (rows.length === 0) return;
  await scope.db
    .insert(resumeSearch)
    .values(rows)
    .onConflictDoUpdate({
      target: resumeSearch.resumeId,
      set: { text: sql`excluded.text`, tokens: sql`excluded.tokens` },
    });
}
