import { isDeepStrictEqual } from 'node:util';
import { tehranToday } from '@jazb/core';
import {
  checkAnswers,
  completenessOf,
  newRowsOf,
  type RecordRow,
  type RecordSection,
  type ResumeSection,
  type ResumeSections,
  readableSections,
  recordSections,
} from '@jazb/core/application';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/seeker-resume';
import { femaleGenderId } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { notValid } from '@jazb/core/validation';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Presentable } from '../../platform/http/route';
import { conflict, invalid } from '../../platform/refusal';
import { categoryOf } from '../lookups/job-categories';
import { cityOf } from '../lookups/places';
import { users } from '../members/tables';
import type { SeekerScope } from './find-seeker';
import { type SeekerResumeRecord, seekerResumes } from './tables';

export function presentResume(
  { id, sections, versions, file, updatedAt }: SeekerResumeRecord,
  mobile: string,
  i18n: I18n,
): Presentable<api.SeekerResume> {
  const everyVersion = Object.keys(sections).map((key) => [
    key,
    versions[key as ResumeSection] ?? 0,
  ]);
  return {
    id,
    ...sections,
    contact: { ...sections.contact, mobile, city: cityOf(sections.contact.cityId, i18n) },
    file,
    versions: Object.fromEntries(everyVersion),
    completeness: completenessOf({ ...sections, file }),
    updatedAt,
  };
}

/** By the rules of an application, so that a saved resume can always be sent. */
export function checkedRows(
  section: RecordSection,
  given: unknown,
  key: string = section,
): RecordRow[] {
  const question = { ...recordSections[section], key, required: false };
  const { answers, problems } = checkAnswers([question], { [key]: given });
  if (Object.keys(problems).length > 0) throw invalid(problems);
  return (answers[key] ?? []) as RecordRow[];
}

/** Raises the version of each section that really changes. */
export async function changeSections(
  { db, user, resume }: SeekerScope,
  changes: Partial<ResumeSections>,
): Promise<SeekerResumeRecord> {
  const sections = { ...resume.sections, ...changes };
  const versions = { ...resume.versions };
  for (const key of Object.keys(changes) as ResumeSection[]) {
    if (!isDeepStrictEqual(sections[key], resume.sections[key]))
      versions[key] = (versions[key] ?? 0) + 1;
  }
  const { firstName, lastName } = sections.personal;
  await db.update(users).set({ firstName, lastName }).where(eq(users.id, user.id));
  return one(
    db
      .update(seekerResumes)
      .set({ sections, versions, updatedAt: now })
      .where(eq(seekerResumes.id, resume.id))
      .returning(),
  );
}

function replaceSection<Section extends ResumeSection>(
  scope: SeekerScope,
  section: Section,
  version: number,
  value: ResumeSections[Section],
): Promise<SeekerResumeRecord> {
  const { sections, versions } = scope.resume;
  // A retry after a lost answer is behind by its own first attempt.
  const isRepeat = isDeepStrictEqual(sections[section], value);
  if (version !== (versions[section] ?? 0) && !isRepeat) {
    throw conflict(msg`This section was changed in another tab or on another device`);
  }
  return changeSections(scope, { [section]: value });
}

export function savePersonalData(
  scope: SeekerScope,
  { version, ...personal }: ParsedInputOf<typeof api.savePersonalData>,
): Promise<SeekerResumeRecord> {
  if (personal.birthDate && personal.birthDate > tehranToday()) {
    throw invalid({ birthDate: msg`This date is in the future` });
  }
  if (personal.categoryId && !categoryOf(personal.categoryId, 0, translators.fa)) {
    throw invalid({ categoryId: notValid(msg`Category`) });
  }
  if (personal.genderId === femaleGenderId) personal.militaryServiceStatusId = null;
  return replaceSection(scope, 'personal', version, personal);
}

export function saveContactData(
  scope: SeekerScope,
  { version, ...contact }: ParsedInputOf<typeof api.saveContactData>,
): Promise<SeekerResumeRecord> {
  if (contact.cityId && !cityOf(contact.cityId)) throw invalid({ cityId: notValid(msg`City`) });
  return replaceSection(scope, 'contact', version, contact);
}

export function saveResumeRecords(
  scope: SeekerScope,
  { section, version, rows }: ParsedInputOf<typeof api.saveResumeRecords>,
): Promise<SeekerResumeRecord> {
  return replaceSection(scope, section, version, checkedRows(section, rows, 'rows'));
}

export function addToResume(
  scope: SeekerScope,
  found: ParsedInputOf<typeof api.addToSeekerResume>,
): Promise<SeekerResumeRecord> {
  const { sections } = scope.resume;
  const { personal, contact } = sections;
  const changes: Partial<ResumeSections> = {
    personal: {
      ...personal,
      firstName: personal.firstName || (found.firstName ?? ''),
      lastName: personal.lastName || (found.lastName ?? ''),
    },
    contact: { ...contact, email: contact.email ?? found.email },
  };
  for (const section of readableSections) {
    const added = newRowsOf(section, sections[section], checkedRows(section, found[section]));
    changes[section] = checkedRows(section, [...sections[section], ...added]);
  }
  return changeSections(scope, changes);
}
