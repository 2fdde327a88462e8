// The life of a request to a publisher, which is the same for an ad and for interns.
import type { PublicationStatus } from '@jazb/core/domain';
import { checkText, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { conflict, invalid } from '../../platform/refusal';

export type Decision = { status: 'approved' } | { status: 'rejected'; reason: string };

interface Reviewed {
  status: PublicationStatus;
  reason: string | null;
}

/** A waiting request can go either way, and an approved one can still be taken down. */
export function outcomeOf({ status }: Reviewed, decision: Decision): Reviewed {
  const isOpen = status === 'waiting' || (status === 'approved' && decision.status === 'rejected');
  if (!isOpen) throw conflict(msg`This request has already been decided or cancelled`);
  if (decision.status === 'approved') return { status: 'approved', reason: null };
  const reason = checkText(decision.reason, msg`Reason`, { max: 1000 });
  if (reason instanceof Problem) throw invalid({ reason });
  return { status: 'rejected', reason };
}

/** Cancelling twice is harmless, but a rejection stays on record. */
export function requireCancellable({ status }: Reviewed): void {
  if (status === 'rejected') {
    throw conflict(msg`This request has been rejected, so there is nothing to cancel`);
  }
}

export function reasonOf({ status, reason }: Reviewed): string | null {
  return status === 'rejected' ? reason : null;
}
