import type { MessageDescriptor } from '@lingui/core';
import type * as z from 'zod/mini';
import type { Right } from '../access/rights';

/** Who may call an operation. The server enforces it, and tests are generated from it. */
export type Access =
  /** No token, and only from our own pages. */
  | { caller: 'anyone' }
  /** No token, from any origin. */
  | { caller: 'widget' }
  | { caller: 'jobseeker' }
  /** Someone who runs the installation. */
  | { caller: 'operator' }
  | {
      caller: 'employer';
      /** `member` lets in everyone in the company. */
      right: Right | 'member';
      /** Stays open when the company's plan has run out. */
      whenExpired?: true;
      /** Closed to API keys. */
      personOnly?: true;
    };

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** A `{name}` is filled from the input. The rest is the query of a GET or DELETE, or the body. */
  path: string;
}

export interface Operation extends Route {
  summary: string;
  access: Access;
  input: z.ZodMiniObject;
  /** An allow-list: the server sends nothing that it does not name. `file` is raw bytes. */
  output: z.ZodMiniObject | 'file';
  /** The `code` in the body of a success; 200 when absent. */
  successCode?: number;
  successMessage?: MessageDescriptor;
  /** The body may be multipart, with files under these names. */
  uploads?: { fields: string[]; maxFiles: number; maxBytes: number };
  /** Exists only in local mode. */
  localOnly?: true;
  /** Stays open during maintenance, as an operator's operations do. */
  duringMaintenance?: true;
}

export function defineOperation<const Op extends Operation>(operation: Op): Op {
  return operation;
}

/** An operation's route with its types but not its schemas, for callers that must stay small. */
export type Endpoint<Op extends Operation = Operation> = Route & Partial<Omit<Op, keyof Route>>;

export type InputOf<Op extends Endpoint> = z.input<NonNullable<Op['input']>>;
export type ParsedInputOf<Op extends Endpoint> = z.output<NonNullable<Op['input']>>;
export type OutputOf<Op extends Endpoint> = z.output<Exclude<Op['output'], 'file' | undefined>>;

/** What the caller receives: the output, beside a code and a message. */
export type AnswerOf<Op extends Endpoint> = {
  code: number;
  message: string;
} & (OutputOf<Op> extends Record<string, never> ? unknown : OutputOf<Op>);
