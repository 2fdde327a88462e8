import * as api from '@jazb/core/contract/message-patterns';
import { checkOneWelcomePattern } from '@jazb/core/validation';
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
      const problem = checkOneWelcomePattern([type, ...others.map((other) => other.type)]);
      if (problem) throw invalid({ type: problem }, 409);
    },
  ),
];
