import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/request-flows';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { found, invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { findEntry, listEntries, saveEntry } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
import { departments } from '../departments/tables';
import { listColleagues } from '../members/list-colleagues';
import { requestFlows } from './tables';

export async function addDefaultFlow(
  { db }: CompanyScope,
  founderId: number,
  i18n: I18n,
): Promise<void> {
  await db.insert(requestFlows).values({
    name: i18n._(msg`Standard approval`),
    isDefault: true,
    departmentIds: [],
    steps: [
      {
        name: i18n._(msg`Management approval`),
        type: 'any',
        approverIds: [founderId],
        channels: ['inApp', 'email'],
        messagePattern: null,
      },
    ],
  });
}

export async function saveFlow(
  scope: MemberScope,
  flow: ParsedInputOf<typeof api.createRequestFlow> & { id?: number },
): Promise<{ id: number }> {
  await lockCompany(scope);
  if (flow.id) await findEntry(scope, requestFlows, flow.id);
  const colleagues = await listColleagues(scope);
  for (const [index, { approverIds }] of flow.steps.entries()) {
    for (const approverId of approverIds) {
      const { name, canReviewRequests } = found(colleagues.find(({ id }) => id === approverId));
      if (canReviewRequests) continue;
      throw invalid({
        [`steps.${index}.approverIds`]: msg`${name} may not review recruitment requests`,
      });
    }
  }
  const others = (await listEntries(scope, requestFlows)).filter(({ id }) => id !== flow.id);
  for (const departmentId of flow.departmentIds) {
    const { name: department } = await findEntry(scope, departments, departmentId);
    const name = others.find(({ departmentIds }) => departmentIds.includes(departmentId))?.name;
    if (name)
      throw invalid(
        { departmentIds: msg`The department “${department}” already follows the flow “${name}”` },
        409,
      );
  }

  const steps = flow.steps.map((step) => ({
    ...step,
    approverIds: [...new Set(step.approverIds)],
  }));
  await audit(scope, 'flowSaved', { name: flow.name });
  return saveEntry(scope, requestFlows, { ...flow, steps });
}

/** The requester does not choose, or they could choose the shortest. */
export async function flowFor(
  scope: CompanyScope,
  departmentId: number | null,
): Promise<typeof requestFlows.$inferSelect> {
  const flows = await listEntries(scope, requestFlows);
  const own = flows.find(({ departmentIds }) => departmentIds.some((id) => id === departmentId));
  return found(own ?? flows.find(({ isDefault }) => isDefault));
}
