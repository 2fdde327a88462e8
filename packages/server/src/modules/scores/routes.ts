import * as api from '@jazb/core/contract/scores';
import { memberRoute, type Route } from '../../platform/http/route';
import { deleteScore, listScores, saveScore } from './scores';

export const routes: Route[] = [
  memberRoute(api.listScores, listScores),
  memberRoute(api.saveScore, saveScore),
  memberRoute(api.deleteScore, deleteScore),
];
