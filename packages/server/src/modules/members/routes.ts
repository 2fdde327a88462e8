import * as api from '@jazb/core/contract/members';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { addMember } from './add-member';
import { findMember } from './find-member';
import { listColleagues } from './list-colleagues';
import { listMembers } from './list-members';
import { openWorkOf } from './open-work';
import { removeMember } from './remove-member';
import { updateMember } from './update-member';

export const routes: Route[] = [
  memberRoute(api.listColleagues, async (scope) => ({ data: await listColleagues(scope) })),
  memberRoute(api.listMembers, listMembers),
  route(api.addMember, addMember),
  memberRoute(api.updateMember, updateMember),
  memberRoute(api.getOpenWork, async (scope, { id }) => {
    await findMember(scope, id);
    const { jobs, steps, flows, requests, departments, resumes, tasks, interviews } =
      await openWorkOf(scope, id);
    return {
      jobs: jobs.length,
      steps: steps.length,
      flows: flows.length,
      requests: requests.length,
      departments: departments.length,
      resumes: resumes.length,
      tasks: tasks.length,
      interviews: interviews.length,
    };
  }),
  memberRoute(api.removeMember, removeMember),
];
