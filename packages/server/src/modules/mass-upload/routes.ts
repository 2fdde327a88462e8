import * as api from '@jazb/core/contract/mass-upload';
import { asMember, memberRoute, type Route, route } from '../../platform/http/route';
import { addResume, readResumeFile } from './add-resume';
import {
  changeUploadBatchJob,
  discardUploadBatch,
  getUploadBatch,
  startUploadBatch,
} from './batches';
import { getUploadRowLink, readUploadRowFile } from './row-links';
import { addUploadRow, removeUploadRow, updateUploadRow } from './rows';
import { submitUploadBatch } from './submit-batch';

export const routes: Route[] = [
  memberRoute(api.getUploadBatch, getUploadBatch),
  memberRoute(api.startUploadBatch, startUploadBatch),
  memberRoute(api.changeUploadBatchJob, changeUploadBatchJob),
  memberRoute(api.discardUploadBatch, discardUploadBatch),
  memberRoute(api.submitUploadBatch, submitUploadBatch),
  route(api.addUploadRow, (context, { id }) =>
    asMember(context, (scope) => addUploadRow(scope, id, context.uploads)),
  ),
  memberRoute(api.updateUploadRow, updateUploadRow),
  memberRoute(api.removeUploadRow, removeUploadRow),
  route(api.getUploadRowLink, getUploadRowLink),
  route(api.readUploadRowFile, readUploadRowFile),
  route(api.readResumeFile, readResumeFile),
  route(api.addResume, (context, input) =>
    asMember(context, (scope) => addResume(scope, input, context.uploads)),
  ),
];
