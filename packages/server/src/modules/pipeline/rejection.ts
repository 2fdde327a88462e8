import type { Move } from '@jazb/core/contract/pipeline';
import type { Named } from '@jazb/core/contract/shapes';
import type { CompanyScope } from '../../platform/database/scope';
import { notFound } from '../../platform/refusal';
import { findAllOwned } from '../company/owned-records';
import { rejectReasons } from '../reject-reasons/tables';

export interface Rejection {
  reasons: Named[];
  description: string | null;
}

export async function rejectionOf(
  scope: CompanyScope,
  given: Move['rejectReasons'],
): Promise<Rejection> {
  const reasons = await findAllOwned(scope, rejectReasons, given?.ids ?? []);
  if (reasons.some(({ deletedAt }) => deletedAt)) throw notFound();
  return {
    reasons: reasons.map(({ id, name }) => ({ id, name })),
    description: given?.description ?? null,
  };
}
