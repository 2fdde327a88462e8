import * as installation from '@jazb/core/contract/operator-installation';
import * as publishing from '@jazb/core/contract/operator-publishing';
import { eq } from 'drizzle-orm';
import { operatorRoute, type Route, route } from '../../platform/http/route';
import {
  countFailedTasks,
  dismissFailedTask,
  listFailedTasks,
  retryFailedTask,
} from '../../platform/queue/failed-tasks';
import { jobBoards } from '../job-boards/tables';
import { decideInternRequest, decidePublication } from '../publishers/decide';
import { internRequests, publications, publishers } from '../publishers/tables';
import { tickets } from '../tickets/tables';
import { listPreRegistrations } from './list-pre-registrations';
import { listProviderHealth } from './list-provider-health';
import { listManagedJobBoards, updateJobBoard } from './manage-job-boards';
import {
  createPublisher,
  listManagedPublishers,
  setPublisherActive,
  updatePublisher,
} from './manage-publishers';
import { decisionOf, listAdsToReview, listInternRequestsToReview } from './requests-to-review';
import { setLogo } from './set-logo';

export const routes: Route[] = [
  operatorRoute(publishing.listManagedPublishers, listManagedPublishers),
  operatorRoute(publishing.createPublisher, createPublisher),
  operatorRoute(publishing.updatePublisher, updatePublisher),
  operatorRoute(publishing.setPublisherActive, setPublisherActive),
  route(publishing.setPublisherLogo, (context, { id }) => setLogo(context, publishers, id)),
  operatorRoute(publishing.listAdsToReview, listAdsToReview),
  operatorRoute(publishing.listInternRequestsToReview, listInternRequestsToReview),
  route(publishing.decideOnAd, ({ database }, input) =>
    decidePublication(database, input.id, decisionOf(input)),
  ),
  route(publishing.decideOnInternRequest, ({ database }, input) =>
    decideInternRequest(database, input.id, decisionOf(input)),
  ),
  operatorRoute(publishing.listManagedJobBoards, listManagedJobBoards),
  operatorRoute(publishing.updateJobBoard, updateJobBoard),
  route(publishing.setJobBoardLogo, (context, { id }) => setLogo(context, jobBoards, id)),

  operatorRoute(installation.countWaitingWork, async (scope) => ({
    tickets: await scope.db.$count(tickets, eq(tickets.status, 'waiting')),
    ads: await scope.db.$count(publications, eq(publications.status, 'waiting')),
    internRequests: await scope.db.$count(internRequests, eq(internRequests.status, 'waiting')),
    failedTasks: await countFailedTasks(scope),
  })),
  operatorRoute(installation.listPreRegistrations, listPreRegistrations),
  operatorRoute(installation.listFailedTasks, listFailedTasks),
  operatorRoute(installation.retryFailedTask, retryFailedTask),
  operatorRoute(installation.dismissFailedTask, dismissFailedTask),
  operatorRoute(installation.listProviderHealth, listProviderHealth),
  route(installation.setMaintenance, async ({ maintenance, log, caller }, { isOn, message }) => {
    await maintenance.set(isOn, message);
    log.warn({ operatorId: caller.id, isOn }, 'maintenance was switched');
  }),
];
