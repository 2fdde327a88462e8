import { and, eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { endSessionsOf } from '../auth/sessions';
import { users } from '../members/tables';

export interface OperatorAccount {
  email: string;
  name: string;
  passwordHash: string;
}

/** False if that address is an operator's already. */
export async function addOperator(
  { db }: Scope,
  { name, ...account }: OperatorAccount,
): Promise<boolean> {
  const added = await db
    .insert(users)
    .values({ ...account, type: 'operator', firstName: name, lastName: '' })
    .onConflictDoNothing()
    .returning({ id: users.id });
  return added.length > 0;
}

/** Ends their sessions too. A removed operator keeps their name on what they did. */
export async function changeOperator(
  scope: Scope,
  email: string,
  change: { passwordHash: string } | { email: null; removedAt: Date },
): Promise<boolean> {
  const [operator] = await scope.db
    .update(users)
    .set(change)
    .where(and(eq(users.type, 'operator'), eq(users.email, email)))
    .returning({ id: users.id });
  if (operator) await endSessionsOf(scope, operator.id);
  return Boolean(operator);
}
