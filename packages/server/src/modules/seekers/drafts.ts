// A resume that is filled in before its account exists. Only its token opens or claims it.
import { readableSections } from '@jazb/core/application';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/seeker-resume';
import { and, eq, isNull, lt, type SQL } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { hourly, type Task } from '../../platform/queue/task';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { digest, newToken } from '../../platform/secrets';
import { removeFilesSoon } from '../../platform/storage/uploads';
import { blankSections } from './find-seeker';
import { readUploadedResume, replaceFile } from './resume-file';
import { checkedRows } from './saved-resume';
import { type SeekerResumeRecord, seekerResumes } from './tables';

const lifetimeSeconds = 3 * 24 * 3600;
const filesOfOneAddress = { name: 'draft-file', attempts: 100, perMinutes: 60 };

export async function findDraft(
  { db }: Scope,
  token: string,
): Promise<SeekerResumeRecord | undefined> {
  const [draft] = await db
    .select()
    .from(seekerResumes)
    .where(eq(seekerResumes.draftDigest, digest(token)))
    .for('update');
  return draft;
}

async function openDraft(
  scope: Scope,
  token: string | null,
): Promise<{ draft: SeekerResumeRecord; resumeToken: string }> {
  const draft = token && (await findDraft(scope, token));
  if (draft) return { draft, resumeToken: token };
  const resumeToken = newToken();
  const blank = { draftDigest: digest(resumeToken), sections: blankSections() };
  return {
    draft: await one(scope.db.insert(seekerResumes).values(blank).returning()),
    resumeToken,
  };
}

export async function setDraftFile(
  context: RequestContext,
  input: ParsedInputOf<typeof api.setDraftFile>,
): Promise<OutputOf<typeof api.setDraftFile>> {
  await countAttempt(context.database, filesOfOneAddress, context.ip);
  const { upload, reading } = await readUploadedResume(context);
  return context.database.asSystem('accounts', async (scope) => {
    const { draft, resumeToken } = await openDraft(scope, input.resumeToken);
    const { file } = await replaceFile(scope, draft, upload);
    return { resumeId: draft.id, resumeToken, file, reading };
  });
}

export function saveResumeDraft(
  { database }: RequestContext,
  input: ParsedInputOf<typeof api.saveResumeDraft>,
): Promise<OutputOf<typeof api.saveResumeDraft>> {
  const sections = blankSections(input);
  sections.contact.email = input.email;
  for (const section of readableSections) sections[section] = checkedRows(section, input[section]);
  return database.asSystem('accounts', async (scope) => {
    const { draft, resumeToken } = await openDraft(scope, input.resumeToken);
    await scope.db
      .update(seekerResumes)
      .set({ sections, updatedAt: now })
      .where(eq(seekerResumes.id, draft.id));
    const { file } = input.removeFile ? await replaceFile(scope, draft, null) : draft;
    return { resumeId: draft.id, resumeToken, file };
  });
}

async function deleteDrafts(scope: Scope, which: SQL): Promise<void> {
  const deleted = await scope.db
    .delete(seekerResumes)
    .where(and(isNull(seekerResumes.userId), which))
    .returning({ file: seekerResumes.file });
  await removeFilesSoon(
    scope,
    deleted.flatMap(({ file }) => file?.key ?? []),
  );
}

export function discardResumeDraft(
  { database }: RequestContext,
  { resumeToken }: { resumeToken: string },
): Promise<void> {
  return database.asSystem('accounts', (scope) =>
    deleteDrafts(scope, eq(seekerResumes.draftDigest, digest(resumeToken))),
  );
}

export const sweepDrafts: Task = hourly('sweep-resume-drafts', ({ database }) =>
  database.asSystem('queue', (scope) =>
    deleteDrafts(scope, lt(seekerResumes.updatedAt, secondsFromNow(-lifetimeSeconds))),
  ),
);
