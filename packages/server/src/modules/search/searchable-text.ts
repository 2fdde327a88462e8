import { fold } from '@jazb/core';
import type { Snippet } from '@jazb/core/contract/resumes';
import { and, inArray, isNotNull } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { files } from '../files/tables';
import { resumes, type StoredDetails, submissions } from '../resumes/tables';
import { fieldSeparator } from './tokens';

export interface Passage {
  place: Snippet['place'];
  text: string;
}

type Person = Pick<StoredDetails, 'firstName' | 'lastName' | 'mobile' | 'email' | 'phoneNumber'>;

/** A number is also found by its foreign spellings, and by the digits that people remember. */
export function nameTextOf({ firstName, lastName, mobile, email, phoneNumber }: Person): string {
  const national = mobile.slice(1);
  const numbers = [mobile, national, `98${national}`, `0098${national}`, mobile.slice(4)];
  return [`${firstName} ${lastName}`, ...numbers, mobile.slice(-4), email, phoneNumber]
    .filter((text) => text !== null)
    .map(fold)
    .join(fieldSeparator);
}

export function passagesIn({
  records,
  customAnswers,
  coverLetter,
}: Pick<StoredDetails, 'records' | 'customAnswers' | 'coverLetter'>): Passage[] {
  const textsOf = (values: unknown[]): string[] =>
    values.filter((value) => typeof value === 'string');
  const rows = Object.values(records).flat();
  const answers = customAnswers.filter(({ type }) => type !== 'date').flatMap(({ value }) => value);
  return [
    ...rows.map(
      (row): Passage => ({ place: 'records', text: textsOf(Object.values(row)).join('، ') }),
    ),
    ...textsOf([coverLetter, ...answers]).map((text): Passage => ({ place: 'answers', text })),
  ];
}

/** What each of these resumes says, as it was written. */
export async function searchableTextOf(
  { db }: CompanyScope,
  resumeIds: number[],
): Promise<{ id: number; nameText: string; laterNameTexts: string[]; passages: Passage[] }[]> {
  const { id, searchText, records, customAnswers, coverLetter } = resumes;
  const rows = await db
    .select({ id, searchText, records, customAnswers, coverLetter })
    .from(resumes)
    .where(isAnyOf(resumes.id, resumeIds));
  const texts = await db
    .select({ resumeId: files.resumeId, text: files.text })
    .from(files)
    .where(and(inArray(files.resumeId, resumeIds), isNotNull(files.text)))
    .orderBy(files.id);
  const later = await db.select().from(submissions).where(inArray(submissions.resumeId, resumeIds));
  return rows.map((row) => ({
    id: row.id,
    nameText: row.searchText,
    // A merged candidate's other name and number are among these.
    laterNameTexts: later
      .filter(({ resumeId }) => resumeId === row.id)
      .map(({ details }) => nameTextOf(details)),
    passages: [
      ...passagesIn(row),
      ...texts
        .filter(({ resumeId }) => resumeId === row.id)
        .map(({ text }): Passage => ({ place: 'file', text: text ?? '' })),
    ],
  }));
}
