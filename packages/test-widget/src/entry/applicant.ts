import { applicantFragment } from '@jazb/core/domain';

export interface Applicant {
  firstName: string;
  lastName: string;
  mobile: string;
}

/** A company's test, and the job that it is taken for. */
export interface Offer {
  testId: number;
  company: string;
  jobId?: number;
}

/** Reads what the apply form handed on in the fragment, and takes it out of the address. */
export function takeHandedApplicant(): Applicant | undefined {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(applicantFragment)) return undefined;
  history.replaceState(history.state, '', pathname + search);
  const handed = new URLSearchParams(hash.slice(applicantFragment.length));
  const read = (name: string): string => handed.get(name) ?? '';
  return { firstName: read('firstName'), lastName: read('lastName'), mobile: read('mobile') };
}
