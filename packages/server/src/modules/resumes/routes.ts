import * as api from '@jazb/core/contract/resumes';
import { memberRoute, type Route } from '../../platform/http/route';
import { getResume } from './get-resume';
import { listResumes } from './list-resumes';

export const routes: Route[] = [
  memberRoute(api.listResumes, listResumes),
  memberRoute(api.getResume, getResume),
];
