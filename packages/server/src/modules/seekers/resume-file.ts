import * as api from '@jazb/core/contract/seeker-resume';
import { notSelected, resumeFileRule } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Seeker } from '../../platform/http/caller';
import type { FileReply, RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { readResume } from '../../platform/reading/read-resume';
import { unread } from '../../platform/reading/reading';
import { found, invalid } from '../../platform/refusal';
import {
  checkUpload,
  claimUploads,
  removeFilesSoon,
  type Upload,
} from '../../platform/storage/uploads';
import { followSessionLink, signSessionLink } from '../auth/session-links';
import { asSeeker, type SeekerContext } from './find-seeker';
import { type SeekerResumeRecord, seekerResumes } from './tables';

const purpose = 'seeker-file';
const filesOfOneAccount = { name: 'seeker-file', attempts: 30, perMinutes: 60 };

/** The request's file, and what it says. One that cannot be read is still a file to keep. */
export async function readUploadedResume({
  uploads,
  storage,
}: RequestContext): Promise<{ upload: Upload; reading: api.ResumeReading }> {
  const upload = uploads.find(({ field }) => field === 'file');
  if (!upload) throw invalid({ file: notSelected(msg`Resume file`) });
  const problem = checkUpload(upload, resumeFileRule);
  if (problem) throw invalid({ file: problem });

  const { records, ...person } = ['pdf', 'docx'].includes(upload.suffix)
    ? await readResume(await storage.read(upload.key))
    : { ...unread('no-text'), status: null };
  return { upload, reading: { ...person, experience: [], education: [], skills: [], ...records } };
}

/** Takes a resume that is locked. */
export async function replaceFile(
  scope: Scope,
  resume: SeekerResumeRecord,
  upload: Upload | null,
): Promise<SeekerResumeRecord> {
  if (upload) await claimUploads(scope, [upload]);
  if (resume.file) await removeFilesSoon(scope, [resume.file.key]);
  const file = upload && {
    key: upload.key,
    name: upload.name,
    type: upload.type,
    size: upload.size,
  };
  return one(
    scope.db
      .update(seekerResumes)
      .set({ file, updatedAt: now })
      .where(eq(seekerResumes.id, resume.id))
      .returning(),
  );
}

export async function setSeekerFile(
  context: SeekerContext,
): Promise<{ reading: api.ResumeReading }> {
  await countAttempt(context.database, filesOfOneAccount, String(context.caller.id));
  const { upload, reading } = await readUploadedResume(context);
  await asSeeker(context, (scope) => replaceFile(scope, scope.resume, upload));
  return { reading };
}

export async function getSeekerFileLink(context: SeekerContext): Promise<{ url: string }> {
  const resume = await asSeeker(context, (scope) => scope.resume);
  found(resume.file);
  return {
    url: `${api.readSeekerFile.path}?token=${signSessionLink(context, purpose, resume.id)}`,
  };
}

export async function readSeekerFile(
  request: RequestContext,
  { token }: { token: string },
): Promise<FileReply> {
  const link = { purpose, token, access: api.getSeekerFileLink.access };
  const { context } = await followSessionLink<Seeker>(request, link);
  const file = found(await asSeeker(context, ({ resume }) => resume.file));
  return { ...file, content: await context.storage.read(file.key), isDownload: true };
}
