import type { Reading } from '../../platform/reading/read-resume';
import type { StoredDetails } from '../resumes/tables';

type Person = Pick<StoredDetails, 'firstName' | 'lastName' | 'mobile' | 'email'>;

/** A resume that no form was filled in for. */
export function detailsOf(person: Person, records: Reading['records'] = {}): StoredDetails {
  const degreeIds = (records.education ?? []).map(({ degreeId }) => Number(degreeId));
  return {
    ...person,
    phoneNumber: null,
    nationalIdCode: null,
    genderId: null,
    birthDate: null,
    maritalStatusId: null,
    militaryServiceStatusId: null,
    cityId: null,
    degreeId: Math.max(0, ...degreeIds) || null,
    expectedSalary: null,
    coverLetter: null,
    records,
    customAnswers: [],
  };
}
