import * as api from '@jazb/core/contract/pipeline';
import { memberRoute, type Route } from '../../platform/http/route';
import { findJobOrPool } from '../jobs/job-access';
import { getBoard } from './get-board';
import { moveResume } from './move-resume';

export const routes: Route[] = [
  memberRoute(api.getBoard, getBoard),
  memberRoute(api.getBoardVersion, async (scope, { id }) => {
    const { job } = await findJobOrPool(scope, id);
    return { version: job.boardVersion };
  }),
  memberRoute(api.moveResume, moveResume),
];
