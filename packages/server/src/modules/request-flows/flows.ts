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
import { messagePatterns } from '../message-patterns/tables';
import { requestFlows } from './tables';

type Flow = typeof requestFlows.$inferSelect;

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
  for (const [index, { approverIds, patternId }] of flow.steps.entries()) {
    if (patternId && (await findEntry(scope, messagePatterns, patternId)).type !== 'request') {
      throw invalid({
        [`steps.${index}.patternId`]: msg`Choose a recruitment request pattern, or use the standard text`,
      });
    }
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

/** A step whose pattern has been deleted names none. */
export async function listFlows(scope: CompanyScope): Promise<Flow[]> {
  const patterns = await listEntries(scope, messagePatterns);
  return (await listEntries(scope, requestFlows)).map((flow) => ({
    ...flow,
    steps: flow.steps.map((step) => ({
      ...step,
      patternId: patterns.find(({ id }) => id === step.patternId)?.id ?? null,
    })),
  }));
}

/**
 * What a new request copies, with the words of each step's pattern. The requester does not choose
 * the flow, or they could choose the shortest.
 */
export async function flowFor(scope: CompanyScope, departmentId: number | null): Promise<Flow> {
  const flows = await listEntries(scope, requestFlows);
  const own = flows.find(({ departmentIds }) => departmentIds.some((id) => id === departmentId));
  const flow = found(own ?? flows.find(({ isDefault }) => isDefault));
  const patterns = await listEntries(scope, messagePatterns);
  const steps = flow.steps.map(({ patternId, ...step }) => ({
    ...step,
    messagePattern: patterns.find(({ id }) => id === patternId)?.text ?? step.messagePattern,
  }));
  return { ...flow, steps };
}
