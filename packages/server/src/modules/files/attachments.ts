import { attachmentRule, notSelected } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { Member, MemberScope } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { conflict, forbidden, invalid } from '../../platform/refusal';
import { checkUpload } from '../../platform/storage/uploads';
import { findOwned } from '../company/owned-records';
import type { JobPermissions } from '../jobs/job-access';
import { findResumeToChange } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { indexResumes } from '../search/index-resumes';
import { attachFiles } from './attach-files';
import { deleteFiles } from './delete-files';
import { attachmentField, type FileRecord, files } from './tables';

const maxAttachments = 50;

export function mayDeleteAttachment(
  { field, uploaderId }: FileRecord,
  member: Member,
  { canComment, canAddResumes }: JobPermissions,
): boolean {
  return field === attachmentField && canComment && (uploaderId === member.id || canAddResumes);
}

export function addAttachment(
  context: RequestContext<Member>,
  { id }: { id: number },
): Promise<{ id: number }> {
  return asMember(context, async (scope) => {
    await findResumeToChange(scope, id, 'canComment');
    const [upload] = context.uploads;
    if (!upload) throw invalid({ file: notSelected(msg`File`) });
    const problem = checkUpload(upload, attachmentRule);
    if (problem) throw invalid({ file: problem });
    const isAttached = and(eq(files.resumeId, id), eq(files.field, attachmentField));
    if ((await scope.db.$count(files, isAttached)) >= maxAttachments) {
      throw conflict(msg`A resume can hold at most 50 added files`);
    }

    const owner = { resumeId: id, uploaderId: scope.member.id };
    const [fileId = 0] = await attachFiles(scope, owner, [{ ...upload, field: attachmentField }]);
    await recordHistory(scope, [id], 'fileAdded', { names: [upload.name] });
    return { id: fileId };
  });
}

export async function deleteAttachment(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const file = await findOwned(scope, files, id);
  const { permissions } = await findResumeToChange(scope, file.resumeId, 'canComment');
  if (!mayDeleteAttachment(file, scope.member, permissions)) throw forbidden();
  await deleteFiles(scope, eq(files.id, id));
  await recordHistory(scope, [file.resumeId], 'fileDeleted', { names: [file.name] });
  await indexResumes(scope, [file.resumeId]);
}
