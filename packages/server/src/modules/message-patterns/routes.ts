import * as api from '@jazb/core/contract/message-patterns';
import { msg } from '@lingui/core/macro';
import { memberRoute, type Route } from '../../platform/http/route';
import { invalid } from '../../platform/refusal';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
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
    async (scope, { id, type }) => {
      if (type !== 'welcome') return;
      await lockCompany(scope);
      const others = (await listEntries(scope, messagePatterns)).filter((each) => each.id !== id);
      if (others.some((other) => other.type === type)) {
        throw invalid({ type: msg`Only one welcome pattern is allowed` }, 409);
      }
    },
  ),
];
