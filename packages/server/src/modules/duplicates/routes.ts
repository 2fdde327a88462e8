import * as api from '@jazb/core/contract/duplicates';
import { memberRoute, type Route } from '../../platform/http/route';
import { listDuplicates } from './list-duplicates';
import { dismissDuplicate, mergeCandidates, undoMerge } from './merge-candidates';

export const routes: Route[] = [
  memberRoute(api.listDuplicates, listDuplicates),
  memberRoute(api.mergeCandidates, mergeCandidates),
  memberRoute(api.undoMerge, undoMerge),
  memberRoute(api.dismissDuplicate, dismissDuplicate),
];
