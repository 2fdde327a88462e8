import type { ImportRowStatus } from '@jazb/core/contract/spreadsheets';
import { and, eq, inArray } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { candidates, resumes } from '../resumes/tables';
import type { Person } from './columns/read-person';
import { requiredFields } from './columns/typed-row';
import type { ImportRecord } from './tables';

export interface Verdict {
  mobile: string | null;
  status: ImportRowStatus;
  sameAsRow: number | null;
}

/** Who is known by mobile number: those in the job, and the rows that are to be added. */
export interface Known {
  inJob: Set<string>;
  rowOf: Map<string, number>;
}

export async function mobilesInJob(
  { db }: CompanyScope,
  jobId: number,
  people: Person[],
): Promise<Set<string>> {
  const mobiles = people.map(({ details }) => details.mobile);
  const rows = await db
    .select({ mobile: candidates.mobile })
    .from(candidates)
    .innerJoin(resumes, and(eq(resumes.candidateId, candidates.id), eq(resumes.jobId, jobId)))
    .where(inArray(candidates.mobile, mobiles));
  return new Set(rows.map(({ mobile }) => mobile));
}

export function mustWait({ dropsInvalid }: ImportRecord, { problems }: Person): boolean {
  return Object.keys(problems).some((field) => !dropsInvalid || requiredFields.includes(field));
}

/** Someone who is already known is skipped whatever else their row says: it would not be used. */
export function judge(record: ImportRecord, person: Person, { inJob, rowOf }: Known): Verdict {
  const { mobile } = person.details;
  const sameAsRow = rowOf.get(mobile) ?? null;
  if (sameAsRow || inJob.has(mobile)) return { mobile, status: 'skipped', sameAsRow };
  return {
    mobile: mobile || null,
    status: mustWait(record, person) ? 'waiting' : 'ready',
    sameAsRow,
  };
}
