// The four operations of a list that a company keeps: its tags, its checklists and so on.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Right } from '../access/rights';
import { type Field, type Numeric, type RecordKind, recordId } from '../fields';
import type { Operation } from './operation';
import { created, nothing } from './shapes';

type Shape = z.core.$ZodShape;
type IdShape = { id: Field<Numeric, number> };

export interface Guarded<Input extends Shape, Output extends Shape> extends Operation {
  access: { caller: 'employer'; right: Right | 'member' };
  input: z.ZodMiniObject<Input>;
  output: z.ZodMiniObject<Output>;
}

export interface Catalogue<
  Input extends Shape = Shape,
  Entry extends z.ZodMiniType = z.ZodMiniType,
> {
  list: Guarded<typeof nothing.shape, { data: z.ZodMiniArray<Entry> }>;
  create: Guarded<Input, typeof created.shape>;
  update: Guarded<Input & IdShape, typeof nothing.shape>;
  remove: Guarded<IdShape, typeof nothing.shape>;
}

export function defineCatalogue<Input extends Shape, Entry extends z.ZodMiniType>(definition: {
  /** In the singular, for the API docs. */
  noun: string;
  path: string;
  record: RecordKind;
  /** Needed to change it. Any member may read it, to choose from it. */
  right: Right;
  input: Input;
  entry: Entry;
}): Catalogue<Input, Entry> {
  const { noun, path, record, right, input, entry } = definition;
  const access = { caller: 'employer', right } as const;
  const id = recordId(record);
  const change = { access, path: `${path}/{id}`, output: nothing, successCode: 204 };
  return {
    list: {
      summary: `Every ${noun} of the company`,
      method: 'GET',
      path,
      access: { caller: 'employer', right: 'member' },
      input: nothing,
      output: z.object({ data: z.array(entry) }),
    },
    create: {
      summary: `Add a ${noun}. Its name must differ from the others'.`,
      method: 'POST',
      path,
      access,
      input: z.object(input) as z.ZodMiniObject<Input>,
      output: created,
      successMessage: msg`Saved`,
    },
    update: {
      ...change,
      summary: `Replace a ${noun}`,
      method: 'PUT',
      input: z.object({ ...input, id }) as z.ZodMiniObject<Input & IdShape>,
      successMessage: msg`Saved`,
    },
    remove: {
      ...change,
      summary: `Delete a ${noun}. Records that have used it still show it.`,
      method: 'DELETE',
      input: z.object({ id }),
      successMessage: msg`Deleted`,
    },
  };
}
