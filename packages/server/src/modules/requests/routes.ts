import * as api from '@jazb/core/contract/requests';
import { memberRoute, type Route } from '../../platform/http/route';
import { createRequest, updateRequest } from './create-request';
import { changeRequestStep, confirmRequest, decide, postponeRequest } from './decide';
import { getRequest, listRequests } from './read-requests';

export const routes: Route[] = [
  memberRoute(api.listRequests, listRequests),
  memberRoute(api.getRequest, getRequest),
  memberRoute(api.createRequest, createRequest),
  memberRoute(api.updateRequest, updateRequest),
  memberRoute(api.confirmRequest, confirmRequest),
  memberRoute(api.rejectRequest, (scope, decision) => decide(scope, 'reject', decision)),
  memberRoute(api.postponeRequest, postponeRequest),
  memberRoute(api.reopenRequest, (scope, decision) => decide(scope, 'reopen', decision)),
  memberRoute(api.changeRequestStep, changeRequestStep),
  memberRoute(api.cancelRequest, (scope, decision) => decide(scope, 'cancel', decision)),
];
