import { fold, sortKey } from '@jazb/core';
import { nameTextOf } from '../search/searchable-text';
import type { ResumeRecord, StoredDetails } from './tables';

type Derived = Pick<ResumeRecord, 'headline' | 'searchText' | 'sortName' | 'answerTexts'>;

// A page cursor carries it, and must stay short.
const sortNameLength = 40;

/** The title of the job that they hold or, failing that, last held. */
function headlineOf({ records }: StoredDetails): string | null {
  const endOf = (job: Record<string, unknown>): number => Number(job.endYear ?? 9999);
  const [latest] = (records.experience ?? []).toSorted((a, b) => endOf(b) - endOf(a));
  return latest ? String(latest.title) : null;
}

/** What lists show, sort and filter by. Set them whenever the details change. */
export function derivedColumns(details: StoredDetails): Derived {
  const { firstName, lastName, customAnswers } = details;
  return {
    headline: headlineOf(details),
    searchText: nameTextOf(details),
    sortName: [...sortKey(`${lastName} ${firstName}`)].slice(0, sortNameLength).join(''),
    answerTexts: Object.fromEntries(
      customAnswers.map(({ key, value }) => [key, fold([value ?? ''].flat().join(' '))]),
    ),
  };
}

export function detailsOf(resume: ResumeRecord): StoredDetails {
  return {
    firstName: resume.firstName,
    lastName: resume.lastName,
    mobile: resume.mobile,
    email: resume.email,
    phoneNumber: resume.phoneNumber,
    nationalIdCode: resume.nationalIdCode,
    genderId: resume.genderId,
    birthDate: resume.birthDate,
    maritalStatusId: resume.maritalStatusId,
    militaryServiceStatusId: resume.militaryServiceStatusId,
    cityId: resume.cityId,
    degreeId: resume.degreeId,
    expectedSalary: resume.expectedSalary,
    coverLetter: resume.coverLetter,
    records: resume.records,
    customAnswers: resume.customAnswers,
  };
}
