import {
  cancelRequest,
  changeRequestStep,
  confirmRequest,
  postponeRequest,
  rejectRequest,
  reopenRequest,
} from '@jazb/core/contract/requests';
import type { RequestAction } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { ArrowUpDown, Ban, CalendarClock, Check, RotateCcw, X } from 'lucide-react';

/** The actions that are taken in a dialog, in the order that they are offered. */
export const decisions = {
  confirm: {
    operation: confirmRequest,
    Icon: Check,
    label: msg`Confirm`,
    title: msg`Confirm the request`,
    effect: msg`It moves on once this step has every confirmation that it needs.`,
  },
  reopen: {
    operation: reopenRequest,
    Icon: RotateCcw,
    label: msg`Bring back now`,
    title: msg`Bring the request back`,
    effect: msg`Its review goes on from the same step.`,
  },
  reject: {
    operation: rejectRequest,
    Icon: X,
    label: msg`Reject`,
    title: msg`Reject the request`,
    effect: msg`This is final. The requester will see your reason.`,
  },
  postpone: {
    operation: postponeRequest,
    Icon: CalendarClock,
    label: msg`Postpone`,
    title: msg`Postpone the request`,
    effect: msg`It comes back to this step by itself on the day that you choose.`,
  },
  changeStep: {
    operation: changeRequestStep,
    Icon: ArrowUpDown,
    label: msg`Change the step`,
    title: msg`Change the request's step`,
    effect: msg`From the step that you choose onwards, everyone decides again.`,
  },
  cancel: {
    operation: cancelRequest,
    Icon: Ban,
    label: msg`Cancel the request`,
    title: msg`Cancel the request`,
    effect: msg`This is final. To ask again, a new request is needed.`,
  },
};

export type Decision = keyof typeof decisions;

export interface Intent {
  decision: Decision;
  /** A senior user is acting in place of those whose decision it is. */
  isOverride: boolean;
}

export function decisionsAmong(actions: RequestAction[]): Decision[] {
  return (Object.keys(decisions) as Decision[]).filter((decision) => actions.includes(decision));
}
