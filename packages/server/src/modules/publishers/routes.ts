import * as interns from '@jazb/core/contract/intern-requests';
import * as api from '@jazb/core/contract/publishers';
import { memberRoute, type Route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { listPublishers } from './directory';
import { cancelInternRequest, createInternRequest, listInternRequests } from './intern-requests';
import { listPublications } from './list-publications';
import { cancelPublication, submitPublications } from './submit-publications';

export const routes: Route[] = [
  memberRoute(api.listPublishers, listPublishers),
  memberRoute(api.listPublications, listPublications),
  memberRoute(api.submitPublications, submitPublications),
  memberRoute(api.cancelPublication, cancelPublication),
  memberRoute(interns.listInternRequests, listInternRequests),
  memberRoute(interns.createInternRequest, createInternRequest),
  memberRoute(interns.cancelInternRequest, cancelInternRequest),
];

export const tasks: Task[] = [];
