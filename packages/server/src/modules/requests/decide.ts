import { tehranToday } from '@jazb/core';
import type { decisionInput } from '@jazb/core/contract/requests';
import type { RequestAction } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type * as z from 'zod/mini';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, forbidden, invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { actionsOf, findRequest, seatsOf, transitions, wouldPassStep } from './request-access';
import { type LogEntry, pastCurrentStep, recordChange } from './save-request';
import type { RequestRecord } from './tables';

type Decision = z.output<typeof decisionInput>;

interface Permitted {
  request: RequestRecord;
  /** Whose decisions these are. None in an override. */
  seats: number[];
  entry: LogEntry;
}

/** Locks the request, and refuses unless this member may do this to it now. */
async function permit(
  scope: MemberScope,
  action: RequestAction,
  { id, round, note, override }: Omit<Decision, 'round'> & { round?: number },
): Promise<Permitted> {
  const { request, reviewer } = await findRequest(scope, id, { lock: true });
  if (round && round !== request.round) {
    throw conflict(msg`This request has just changed. Look at it again first.`);
  }
  if (!transitions[request.status].includes(action)) {
    throw conflict(msg`This cannot be done to a request in its present status`);
  }
  if (override) {
    if (!reviewer.isSenior) throw forbidden(msg`Only a senior user can override a flow`);
    if (!note) throw invalid({ note: msg`Say why you are overriding the flow` });
    await audit(scope, 'requestOverridden', { name: request.title });
  } else if (!actionsOf(request, reviewer).includes(action)) {
    throw forbidden(
      action === 'cancel'
        ? msg`Only its requester can do this to a request`
        : msg`Only those who are still to approve its current step can decide on a request`,
    );
  }
  const seats = override || action === 'cancel' ? [] : seatsOf(request, reviewer);
  const onBehalfOfIds = seats.filter((seat) => seat !== reviewer.id);
  return {
    request,
    seats,
    entry: {
      type: action,
      actorId: reviewer.id,
      onBehalfOfIds,
      isOverride: override ?? false,
      note,
    },
  };
}

function confirmedBy({ request, seats, entry }: Permitted): RequestRecord['steps'] {
  const standIns = Object.fromEntries((entry.onBehalfOfIds ?? []).map((id) => [id, entry.actorId]));
  return request.steps.map((step, index) =>
    index === request.stepIndex
      ? {
          ...step,
          confirmedIds: [...step.confirmedIds, ...seats],
          standInIds: { ...step.standInIds, ...standIns },
        }
      : step,
  );
}

export async function confirmRequest(scope: MemberScope, decision: Decision): Promise<void> {
  const permitted = await permit(scope, 'confirm', decision);
  const { request, seats, entry } = permitted;
  const steps = confirmedBy(permitted);
  const isPassed = entry.isOverride || wouldPassStep(request, seats);
  await recordChange(scope, request, { steps, ...(isPassed && pastCurrentStep(request)) }, entry);
}

const statusAfter = { reject: 'rejected', reopen: 'waiting', cancel: 'cancelled' } as const;

/** The decisions that change nothing but the status. */
export async function decide(
  scope: MemberScope,
  action: keyof typeof statusAfter,
  decision: Decision,
): Promise<void> {
  const { request, entry } = await permit(scope, action, decision);
  await recordChange(scope, request, { status: statusAfter[action] }, entry);
}

export async function postponeRequest(
  scope: MemberScope,
  { until, ...decision }: Decision & { until: string },
): Promise<void> {
  const { request, entry } = await permit(scope, 'postpone', decision);
  if (until <= tehranToday()) throw invalid({ until: msg`Choose a day after today` });
  await recordChange(
    scope,
    request,
    { status: 'postponed', postponedUntil: until },
    { ...entry, until },
  );
}

export async function changeRequestStep(
  scope: MemberScope,
  { stepIndex, ...decision }: Decision & { stepIndex: number },
): Promise<void> {
  const { request, entry } = await permit(scope, 'changeStep', decision);
  const target = request.steps[stepIndex];
  if (!target || stepIndex === request.stepIndex)
    throw invalid({ stepIndex: msg`Choose a different one` });
  if (stepIndex > request.stepIndex && !entry.isOverride) {
    throw forbidden(msg`Only a senior user can override a flow`);
  }
  // From that step on, everyone decides again.
  const steps = request.steps.map((step, index) =>
    index >= stepIndex ? { ...step, confirmedIds: [], standInIds: {} } : step,
  );
  await recordChange(
    scope,
    request,
    { status: 'waiting', steps, stepIndex },
    { ...entry, stepName: target.name },
  );
}

/** Call in the transaction that creates the job. The last approver may publish in place of confirming. */
export async function publishRequest(scope: MemberScope, id: number, jobId: number): Promise<void> {
  const permitted = await permit(scope, 'publish', { id, note: null, override: null });
  const changes = { status: 'published', jobId, steps: confirmedBy(permitted) } as const;
  await recordChange(scope, permitted.request, changes, permitted.entry);
}
