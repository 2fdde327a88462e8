import * as api from '@jazb/core/contract/resumes';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeResumeJob } from './change-job';
import { deleteResume } from './delete-resumes';
import { getResume } from './get-resume';
import { listResumes } from './list-resumes';
import { updateResume } from './update-resume';

export const routes: Route[] = [
  memberRoute(api.listResumes, listResumes),
  memberRoute(api.getResume, getResume),
  memberRoute(api.updateResume, updateResume),
  memberRoute(api.changeResumeJob, changeResumeJob),
  memberRoute(api.deleteResume, deleteResume),
];
