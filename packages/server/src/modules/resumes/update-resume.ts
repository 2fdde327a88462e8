import { tehranToday } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/resumes';
import { notValid } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import { can, type MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { cityOf } from '../lookups/places';
import { indexResumes } from '../search/index-resumes';
import { candidateIdsOf, dropEmptyCandidates } from './candidates';
import { derivedColumns } from './derived-columns';
import { findResumeToChange } from './find-resume';
import { recordHistory } from './history';
import { type ResumeRecord, resumes } from './tables';

async function candidateFor(
  scope: MemberScope,
  resume: ResumeRecord,
  mobile: string,
): Promise<number> {
  if (mobile === resume.mobile) return resume.candidateId;
  const [candidateId = 0] = (await candidateIdsOf(scope, [mobile])).values();
  const isTheirs = and(eq(resumes.candidateId, candidateId), eq(resumes.jobId, resume.jobId));
  if (candidateId !== resume.candidateId && (await scope.db.$count(resumes, isTheirs)) > 0) {
    throw invalid({ mobile: msg`Another resume in this job has this mobile number` }, 409);
  }
  return candidateId;
}

export async function updateResume(
  scope: MemberScope,
  { id, more, nationalIdCode, ...basics }: ParsedInputOf<typeof api.updateResume>,
): Promise<void> {
  const { resume } = await findResumeToChange(scope, id, 'canAddResumes');
  if (basics.cityId && !cityOf(basics.cityId)) throw invalid({ cityId: notValid(msg`City`) });
  if (more?.birthDate && more.birthDate > tehranToday()) {
    throw invalid({ 'more.birthDate': msg`This date is in the future` });
  }
  const edits = {
    ...basics,
    ...more,
    ...(can(scope.member, 'resumes.viewSensitive') && { nationalIdCode }),
  };
  const fields = Object.entries(edits)
    .filter(([key, value]) => value !== resume[key as keyof ResumeRecord])
    .map(([key]) => key);
  if (fields.length === 0) return;

  const candidateId = await candidateFor(scope, resume, basics.mobile);
  await scope.db
    .update(resumes)
    .set({ ...edits, ...derivedColumns({ ...resume, ...edits }), candidateId })
    .where(eq(resumes.id, id));
  await dropEmptyCandidates(scope, [resume.candidateId]);
  await recordHistory(scope, [id], 'edited', { fields });
  await indexResumes(scope, [id]);
}
