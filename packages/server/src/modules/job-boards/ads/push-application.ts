import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/job-bindings';
import { toLocale } from '@jazb/core/i18n';
import { resumeFileRule } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../../platform/http/caller';
import { conflict } from '../../../platform/refusal';
import type { Upload } from '../../../platform/storage/uploads';
import { statusOf } from '../../jobs/job-status';
import { chosenFile } from '../../mass-upload/chosen-file';
import { detailsOf } from '../../mass-upload/details-of';
import { saveApplication } from '../../resumes/save-application';
import { findAdTarget } from './ad-target';

export async function pushApplication(
  scope: MemberScope,
  { id, coverLetter, ...person }: ParsedInputOf<typeof api.pushApplication>,
  given: Upload[],
): Promise<OutputOf<typeof api.pushApplication>> {
  const { job, jobBoardId } = await findAdTarget(scope, id);
  if (!statusOf(job).isActive) throw conflict(msg`This ad's job is inactive`);
  const resumeId = await saveApplication(scope, {
    jobId: job.id,
    details: { ...detailsOf(person), coverLetter },
    uploads: given.length > 0 ? [chosenFile(given, resumeFileRule)] : [],
    source: 'jobBoard',
    jobBoardId,
    locale: toLocale(scope.i18n.locale),
  });
  return { resumeId, jobId: job.id };
}
