import { Problem } from '@jazb/core/validation';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

type Reason = Problem | MessageDescriptor;

function toProblem(reason: Reason): Problem {
  return reason instanceof Problem ? reason : new Problem(reason);
}

/** Thrown to answer with a 4xx. The transaction rolls back, and the caller reads the reason. */
export class Refusal extends Error {
  readonly status: number;
  readonly reason: Problem;
  readonly byField: Record<string, Problem>;
  /** More for the body, such as `retryAfter`. */
  readonly extra: Record<string, unknown>;

  constructor(
    status: number,
    reason: Reason,
    byField: Record<string, Problem> = {},
    extra: Record<string, unknown> = {},
  ) {
    super(`Refused with ${status}`);
    this.status = status;
    this.reason = toProblem(reason);
    this.byField = byField;
    this.extra = extra;
  }
}

/** Also the answer for another company's record, whose existence is not ours to reveal. */
export function notFound(): Refusal {
  return new Refusal(404, msg`Not found. It may have been deleted.`);
}

export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw notFound();
  return value;
}

export function forbidden(reason: Reason = msg`You have no access to this section`): Refusal {
  return new Refusal(403, reason);
}

export function conflict(reason: Reason): Refusal {
  return new Refusal(409, reason);
}

/** Refuses fields. The first one's reason is also the answer's message. */
export function invalid(reasons: Record<string, Reason>, status = 422): Refusal {
  const byField = Object.fromEntries(
    Object.entries(reasons).map(([field, reason]) => [field, toProblem(reason)]),
  );
  return new Refusal(status, Object.values(byField)[0] ?? msg`This value is not valid`, byField);
}
