import type { Readable } from 'node:stream';
import type { Operation, OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type { I18n } from '@lingui/core';
import type { Services } from '../services';
import type { Upload } from '../storage/uploads';
import type { Caller, Member, MemberScope, Operator, OperatorScope } from './caller';

/** What an operation knows about its request, besides the input. */
export interface RequestContext<Who = unknown> extends Services {
  caller: Who;
  i18n: I18n;
  ip: string;
  userAgent: string | null;
  uploads: Upload[];
}

export interface FileReply {
  content: Readable;
  name: string;
  type: string;
  /** Absent for what is made as it is sent. */
  size?: number;
  isDownload: boolean;
  /** Its address changes whenever it does, so browsers may keep it. */
  isImmutable?: boolean;
}

/** An output as an operation may return it: a `Date` stands for its ISO text. */
export type Presentable<Value> = string extends Value
  ? Value | Date
  : Value extends object
    ? { readonly [Key in keyof Value]: Presentable<Value[Key]> }
    : Value;

type Result<Op extends Operation> = Op['output'] extends 'file'
  ? Promise<FileReply>
  : OutputOf<Op> extends Record<string, never>
    ? Promise<unknown>
    : Promise<Presentable<OutputOf<Op>>>;

type CallerOf<Op extends Operation> = Extract<Caller, { type: Op['access']['caller'] }>;

export interface Route {
  operation: Operation;
  handle(context: RequestContext<never>, input: never): Promise<unknown>;
}

/** The handler opens its own scopes: for anonymous callers, and for work outside a transaction. */
export function route<Op extends Operation>(
  operation: Op,
  handle: (context: RequestContext<CallerOf<Op>>, input: ParsedInputOf<Op>) => Result<Op>,
): Route {
  return { operation, handle };
}

export function asMember<Value>(
  { database, caller, i18n, ip }: RequestContext<Member>,
  work: (scope: MemberScope) => Promise<Value>,
): Promise<Value> {
  return database.asCompany(caller.companyId, (scope) =>
    work({ ...scope, member: caller, i18n, ip }),
  );
}

/** The handler runs in one transaction of the caller's company. */
export function memberRoute<Op extends Operation & { access: { caller: 'employer' } }>(
  operation: Op,
  handle: (scope: MemberScope, input: ParsedInputOf<Op>) => Result<Op>,
): Route {
  return {
    operation,
    handle: (context: RequestContext<Member>, input: ParsedInputOf<Op>) =>
      asMember<unknown>(context, (scope) => handle(scope, input)),
  };
}

/** The handler runs in one transaction across companies. */
export function operatorRoute<Op extends Operation & { access: { caller: 'operator' } }>(
  operation: Op,
  handle: (scope: OperatorScope, input: ParsedInputOf<Op>) => Result<Op>,
): Route {
  return {
    operation,
    handle: ({ database, caller, i18n }: RequestContext<Operator>, input: ParsedInputOf<Op>) =>
      database.asSystem<unknown>('operator', (scope) =>
        handle({ ...scope, operator: caller, i18n }, input),
      ),
  };
}
