import * as api from '@jazb/core/contract/boards';
import { type Route, route } from '../../platform/http/route';
import { listPublisherJobs } from './list-publisher-jobs';

export const routes: Route[] = [
  route(api.listPublisherJobs, ({ database, i18n }, input) =>
    database.asSystem('public', (scope) => listPublisherJobs(scope, input, i18n)),
  ),
];
