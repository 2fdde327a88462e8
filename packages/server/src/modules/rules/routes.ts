import * as api from '@jazb/core/contract/rules';
import { memberRoute, type Route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { deleteEntry } from '../catalogues/entries';
import { createRule, deleteRule, reorderRules, setRuleStatus, updateRule } from './change-rules';
import { listRules, previewRule } from './read-rules';
import { runRules } from './run-rules';
import { startOnEntry, startOnScore } from './start-rules';
import { ruleTemplates } from './tables';
import { applyTemplate, listTemplates, saveTemplate } from './templates';

export const routes: Route[] = [
  memberRoute(api.listRules, listRules),
  memberRoute(api.createRule, createRule),
  memberRoute(api.updateRule, updateRule),
  memberRoute(api.setRuleStatus, setRuleStatus),
  memberRoute(api.reorderRules, reorderRules),
  memberRoute(api.deleteRule, deleteRule),
  memberRoute(api.previewRule, previewRule),
  memberRoute(api.listRuleTemplates, listTemplates),
  memberRoute(api.createRuleTemplate, saveTemplate),
  memberRoute(api.updateRuleTemplate, saveTemplate),
  memberRoute(api.deleteRuleTemplate, (scope, { id }) =>
    deleteEntry(scope, ruleTemplates, id, 'ruleTemplate'),
  ),
  memberRoute(api.applyRuleTemplate, applyTemplate),
];

export const tasks: Task[] = [startOnEntry, startOnScore, runRules];
