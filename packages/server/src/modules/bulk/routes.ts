import * as api from '@jazb/core/contract/bulk';
import { memberRoute, type Route } from '../../platform/http/route';
import { assignResumes } from './assign-resumes';
import { copyResumes } from './copy-resumes';
import { advanceResumes, moveResumes, transferStep } from './move-resumes';
import { tagResumes } from './tag-resumes';

export const routes: Route[] = [
  memberRoute(api.moveResumes, moveResumes),
  memberRoute(api.advanceResumes, advanceResumes),
  memberRoute(api.transferStep, transferStep),
  memberRoute(api.tagResumes, tagResumes),
  memberRoute(api.assignResumes, assignResumes),
  memberRoute(api.copyResumes, copyResumes),
];
