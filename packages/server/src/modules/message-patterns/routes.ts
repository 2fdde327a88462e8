import * as api from '@jazb/core/contract/message-patterns';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { checkType } from './check-type';
import { messagePatterns } from './tables';

export const routes: Route[] = [
  memberRoute(api.listMessagePatterns, async (scope) => ({
    data: await listEntries(scope, messagePatterns),
  })),
  ...changeRoutes(
    {
      create: api.createMessagePattern,
      update: api.updateMessagePattern,
      remove: api.deleteMessagePattern,
    },
    messagePatterns,
    'messagePattern',
    checkType,
  ),
];
