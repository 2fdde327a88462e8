import type { Catalogue } from '@jazb/core/contract/catalogue';
import type * as z from 'zod/mini';
import type { MemberScope } from '../../platform/http/caller';
import { memberRoute, type Route } from '../../platform/http/route';
import type { DeletedKind } from '../audit-log/wording';
import { type CatalogueTable, deleteEntry, saveEntry } from './entries';

/** Create, update and delete, for a catalogue whose input is its row. `check` may refuse one. */
export function changeRoutes<Input extends z.core.$ZodShape>(
  operations: Omit<Catalogue<Input>, 'list'>,
  table: CatalogueTable,
  kind: DeletedKind,
  check?: (
    scope: MemberScope,
    input: z.output<z.ZodMiniObject<Input>> & { id?: number },
  ) => Promise<unknown>,
): Route[] {
  const { create, update, remove } = operations as unknown as Catalogue;
  async function save(scope: MemberScope, input: unknown): Promise<{ id: number }> {
    await check?.(scope, input as never);
    return saveEntry(scope, table, input as { name: string });
  }
  return [
    memberRoute(create, save),
    memberRoute(update, save),
    memberRoute(remove, (scope, { id }) => deleteEntry(scope, table, id, kind)),
  ];
}
