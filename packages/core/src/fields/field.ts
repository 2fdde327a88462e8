import * as z from 'zod/mini';
import type { Option } from '../domain/options';
import { type Checked, Problem } from '../validation/problem';
import { isBlank } from '../validation/rules';

/** The kinds of record that belong to one company. */
export type RecordKind =
  | 'company'
  | 'member'
  | 'role'
  | 'job'
  | 'step'
  | 'form'
  | 'resume'
  | 'resumeImport'
  | 'file'
  | 'rejectReason'
  | 'department'
  | 'invitation'
  | 'stepTemplate'
  | 'tag'
  | 'competency'
  | 'checklist'
  | 'scoringCard'
  | 'link'
  | 'requestFlow'
  | 'request'
  | 'candidate'
  | 'merge'
  | 'note'
  | 'task'
  | 'offer'
  | 'interview'
  | 'schedulingLink'
  | 'holiday'
  | 'guestLink'
  | 'uploadBatch'
  | 'uploadRow'
  | 'messagePattern'
  | 'message'
  | 'webhook'
  | 'webhookDelivery'
  | 'apiKey'
  | 'rule'
  | 'ruleTemplate'
  | 'test'
  | 'sitting'
  | 'savedView'
  | 'publication'
  | 'internRequest'
  | 'jobBoardAccount'
  | 'jobBinding'
  | 'boardMail'
  | 'invoice'
  | 'payment'
  | 'ticket'
  | 'ticketFile';

export interface FieldInfo {
  /** A valid value, for the API docs and the generated tests. */
  example: unknown;
  /** The options that it takes, for the API docs. */
  options?: readonly Option<string | number>[];
  /** Set on an id of a company's record, which the access tests then swap for a stranger's. */
  record?: RecordKind;
  /** Set on an id that names nothing a company owns, such as a city. */
  isSharedId?: boolean;
}

export type Field<In, Out> = z.ZodMiniPipe<z.ZodMiniType<In, In>, z.ZodMiniTransform<Out, In>>;

export type OptionalField<In, Out> = z.ZodMiniPipe<
  z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniType<In, In>>>,
  z.ZodMiniTransform<Out | null, In | null | undefined>
>;

interface Definition extends FieldInfo {
  check: (value: never) => unknown;
}

const definitions = new WeakMap<object, Definition>();

/** Adds a problem to a parse that is under way, at a path below the value being checked. */
export function report(
  payload: z.core.ParsePayload,
  problem: Problem,
  path: (string | number)[] = [],
): void {
  payload.issues.push({ code: 'custom', input: payload.value, params: { problem }, path });
}

/** Makes a schema from a rule. `base` says which JSON types the rule takes. */
export function field<In, Out>(
  base: z.ZodMiniType<In, In>,
  check: (value: In) => Checked<Out>,
  info: FieldInfo,
): Field<In, Out> {
  const schema = z.pipe(
    base,
    z.transform((value: In, payload): Out => {
      const checked = check(value);
      if (!(checked instanceof Problem)) return checked;
      report(payload, checked);
      return z.NEVER;
    }),
  );
  definitions.set(schema, { ...info, check });
  definitions.set(base, { ...info, check });
  return schema as Field<In, Out>;
}

/** The same field, where blank, null and absent all mean null. */
export function optional<In, Out>(required: Field<In, Out>): OptionalField<In, Out> {
  const { check, ...info } = definitions.get(required) as Definition;
  const base = z.optional(z.nullable(required.def.in));
  const schema = field(base, (value) => (isBlank(value) ? null : check(value as never)), info);
  return schema as OptionalField<In, Out>;
}

export function infoOf(schema: object): FieldInfo | undefined {
  return definitions.get(schema);
}

/** What a field says when it is left blank, which is also what it says when it is absent. */
export function problemWhenBlank(schema: object): Problem | null {
  const checked = definitions.get(schema)?.check('' as never);
  return checked instanceof Problem ? checked : null;
}
