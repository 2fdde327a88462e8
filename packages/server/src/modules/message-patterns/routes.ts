import * as api from '@jazb/core/contract/message-patterns';
import { isInterviewPattern } from '@jazb/core/domain';
import { checkOneWelcomePattern } from '@jazb/core/validation';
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
      if (type !== 'welcome' && !isInterviewPattern(type)) return;
      await lockCompany(scope);
      const others = (await listEntries(scope, messagePatterns)).filter((each) => each.id !== id);
      const types = others.map((other) => other.type);
      const problem = checkOneWelcomePattern([type, ...types]);
      if (problem) throw invalid({ type: problem }, 409);
      if (types.includes(type)) {
        throw invalid({ type: msg`There is already a pattern of this type. Edit that one.` }, 409);
      }
    },
  ),
];
