import * as api from '@jazb/core/contract/boards';
import { type Route, route } from '../../platform/http/route';
import { presentOpenJob } from '../public-jobs/open-job';
import { findAd } from './find-ad';
import { getHostedBoard } from './get-hosted-board';
import { listPublisherJobs } from './list-publisher-jobs';

export const routes: Route[] = [
  route(api.getHostedBoard, ({ database, i18n }, { slug }) =>
    database.asSystem('public', (scope) => getHostedBoard(scope, slug, i18n)),
  ),
  route(api.listPublisherJobs, ({ database, i18n }, input) =>
    database.asSystem('public', (scope) => listPublisherJobs(scope, input, i18n)),
  ),
  route(api.getAd, async ({ database, i18n }, { slug, id }) =>
    presentOpenJob(await database.asSystem('public', (scope) => findAd(scope, slug, id)), i18n),
  ),
];
