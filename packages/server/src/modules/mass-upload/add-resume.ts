import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/mass-upload';
import { resumeFileRule } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { Member, MemberScope } from '../../platform/http/caller';
import type { RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { type Reading, readResume } from '../../platform/reading/read-resume';
import { invalid } from '../../platform/refusal';
import type { Upload } from '../../platform/storage/uploads';
import { findJobToAddTo } from '../jobs/job-access';
import { addResumes } from '../resumes/add-resumes';
import { chosenFile } from './chosen-file';
import { detailsOf } from './details-of';

// The readers serve every company, and this call does not go through the queue.
const readings = { name: 'resume-readings', attempts: 60, perMinutes: 10 };

export async function readResumeFile(context: RequestContext<Member>): Promise<Reading> {
  const { key } = chosenFile(context.uploads, resumeFileRule);
  await countAttempt(context.database, readings, String(context.caller.id));
  return readResume(await context.storage.read(key));
}

export async function addResume(
  scope: MemberScope,
  { jobId, ...person }: ParsedInputOf<typeof api.addResume>,
  given: Upload[],
): Promise<{ id: number }> {
  await findJobToAddTo(scope, jobId);
  const uploads = given.length > 0 ? [chosenFile(given, resumeFileRule)] : [];
  const [id] = await addResumes(scope, jobId, [
    { details: detailsOf(person), uploads, source: 'manual', actorId: scope.member.id },
  ]);
  if (!id) throw invalid({ mobile: msg`Someone with this number already has a resume here` }, 409);
  return { id };
}
