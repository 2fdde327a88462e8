import type { CountedLimit } from '@jazb/core/domain';
import { lazyPart } from '../../shared';

// Lazy, because the first screen must not pay for them.
export const LimitNotice = lazyPart(async () => (await import('./limit-notice')).LimitNotice);
export const PlanUsage = lazyPart<{ only?: CountedLimit[] }>(
  async () => (await import('./plan-usage')).PlanUsage,
);
export const CompanyExport = lazyPart<object>(
  async () => (await import('./company-export')).CompanyExport,
);
