import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

const right = 'rules.manage';

export const ruleTemplateRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/rules',
    right,
    load: async () => (await import('./templates-page')).TemplatesPage,
  }),
  pageRoute({
    path: '/setting/rules/edit',
    right,
    load: async () => (await import('./template-page')).TemplatePage,
  }),
];

export const jobRuleRoutes: RouteObject[] = [
  pageRoute({
    path: '/jobs/rules',
    right,
    load: async () => (await import('./job-rules-page')).JobRulesPage,
  }),
  pageRoute({
    path: '/jobs/rules/edit',
    right,
    load: async () => (await import('./rule-page')).RulePage,
  }),
];
