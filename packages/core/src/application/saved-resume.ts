// The resume that a job seeker keeps, and sends to many jobs.
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Option } from '../domain/options';
import { fold } from '../persian/fold';
import type { RecordRow } from './question';
import type { RecordSection } from './record-sections';

export interface PersonalData {
  firstName: string;
  lastName: string;
  genderId: number | null;
  birthDate: string | null;
  maritalStatusId: number | null;
  militaryServiceStatusId: number | null;
  nationalIdCode: string | null;
  /** The kind of work that they are looking for. */
  categoryId: number | null;
}

export interface ContactData {
  email: string | null;
  phoneNumber: string | null;
  cityId: number | null;
}

export interface ResumeSections extends Record<RecordSection, RecordRow[]> {
  personal: PersonalData;
  contact: ContactData;
}
export type ResumeSection = keyof ResumeSections;

export interface SavedResume extends ResumeSections {
  file: { name: string } | null;
}

/** The sections that can be read from a file. */
export const readableSections = ['experience', 'education', 'skills'] as const;
export type ReadableSection = (typeof readableSections)[number];

/** Above this percentage, a resume is said to have better odds. */
export const goodCompleteness = 70;

/** Weightiest first. Someone who has never had a job can still pass `goodCompleteness`. */
export const resumeParts = [
  { id: 'experience', weight: 20, text: msg`Add your work experience` },
  { id: 'education', weight: 15, text: msg`Add your education` },
  { id: 'skills', weight: 15, text: msg`List at least three skills` },
  { id: 'personal', weight: 15, text: msg`Give your name, gender and birth date` },
  { id: 'file', weight: 10, text: msg`Upload your resume file` },
  { id: 'contact', weight: 10, text: msg`Give your email and city` },
  { id: 'languages', weight: 5, text: msg`Add the languages you know` },
  { id: 'projects', weight: 5, text: msg`Add a project, a course or an honor` },
  { id: 'links', weight: 5, text: msg`Add a link to your profile or portfolio` },
] as const satisfies readonly (Option<ResumeSection | 'file'> & { weight: number })[];
export type ResumePart = (typeof resumeParts)[number]['id'];

export function completenessOf(resume: SavedResume): { percent: number; missing: ResumePart[] } {
  const { personal, contact } = resume;
  const has: Record<ResumePart, unknown> = {
    experience: resume.experience.length,
    education: resume.education.length,
    skills: resume.skills.length >= 3,
    personal: personal.firstName && personal.genderId && personal.birthDate,
    file: resume.file,
    contact: contact.email && contact.cityId,
    languages: resume.languages.length,
    projects: resume.projects.length + resume.courses.length + resume.honors.length,
    links: resume.links.length,
  };
  const missing = resumeParts.filter(({ id }) => !has[id]);
  return {
    percent: missing.reduce((rest, { weight }) => rest - weight, 100),
    missing: missing.map(({ id }) => id),
  };
}

/** What to do about a missing part. It asks for nothing that is already given. */
export function hintOf(
  part: (typeof resumeParts)[number],
  { personal, contact, skills }: Pick<ResumeSections, 'personal' | 'contact' | 'skills'>,
): MessageDescriptor {
  if (part.id === 'skills' && skills.length > 0)
    return skills.length === 1 ? msg`List two more skills` : msg`List one more skill`;
  if (part.id === 'contact' && contact.email) return msg`Give your city`;
  if (part.id === 'contact' && contact.cityId) return msg`Give your email`;
  if (part.id !== 'personal') return part.text;
  const { firstName, genderId, birthDate } = personal;
  if (!firstName) return genderId || birthDate ? msg`Give your name` : part.text;
  if (genderId) return msg`Give your birth date`;
  return birthDate ? msg`Give your gender` : msg`Give your gender and birth date`;
}

export function highestDegreeOf({ education }: Pick<ResumeSections, 'education'>): number | null {
  return Math.max(0, ...education.map(({ degreeId }) => Number(degreeId))) || null;
}

/** Jobs held at the same time count once. Null when no job says when it began. */
export function yearsOfExperience(
  { experience }: Pick<ResumeSections, 'experience'>,
  thisYear: number,
): number | null {
  const dated = experience.filter(({ startYear }) => startYear);
  const years = new Set<number>();
  for (const { startYear, endYear } of dated) {
    const end = Math.min(Number(endYear ?? thisYear), thisYear);
    for (let year = Number(startYear); year < end; year++) years.add(year);
  }
  return dated.length > 0 ? years.size : null;
}

const identifyingColumns: Record<ReadableSection, string[]> = {
  experience: ['title', 'company'],
  education: ['field', 'degreeId'],
  skills: ['name'],
};

/** Those of `found` that `present` does not already have, however they are spelled. */
export function newRowsOf(
  section: ReadableSection,
  present: RecordRow[],
  found: RecordRow[],
): RecordRow[] {
  const identityOf = (row: RecordRow): string =>
    identifyingColumns[section].map((key) => fold(`${row[key]}`).replace(/\s/g, '')).join('|');
  const seen = new Set(present.map(identityOf));
  return found.filter((row) => !seen.has(identityOf(row)) && seen.add(identityOf(row)));
}
