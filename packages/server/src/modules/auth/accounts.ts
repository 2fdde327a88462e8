import type { UserType } from '@jazb/core/session';
import { msg } from '@lingui/core/macro';
import { and, eq, or } from 'drizzle-orm';
import type { Database } from '../../platform/database/database';
import { isUniqueViolation } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import { invalid, type Refusal } from '../../platform/refusal';
import { type User, users } from '../members/tables';

export interface Contact {
  email: string | null;
  mobile: string | null;
}

export async function findAccount(
  { db }: Scope,
  type: UserType,
  username: string,
): Promise<User | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.type, type), or(eq(users.email, username), eq(users.mobile, username))));
  return user;
}

export function alreadyRegistered(fields: (keyof Contact)[]): Refusal {
  const reasons = {
    email: msg`This email is already registered`,
    mobile: msg`This mobile number is already registered`,
  };
  return invalid(Object.fromEntries(fields.map((field) => [field, reasons[field]])), 409);
}

/** Takes a system scope: an email or a mobile number is one employer's across all companies. */
export async function refuseIfRegistered(
  scope: Scope,
  contact: Contact,
  ownerId?: number,
): Promise<void> {
  const taken: (keyof Contact)[] = [];
  for (const field of ['mobile', 'email'] as const) {
    const account = contact[field] && (await findAccount(scope, 'employer', contact[field]));
    if (account && account.id !== ownerId) taken.push(field);
  }
  if (taken.length > 0) throw alreadyRegistered(taken);
}

/** Runs a write that gives an employer this email and mobile number, unless someone has them. */
export async function withFreeContact<Result>(
  database: Database,
  contact: Contact & { userId?: number },
  write: () => Promise<Result>,
): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    // The unique index is the judge, since it cannot be raced. This only finds out which field.
    if (isUniqueViolation(error)) {
      await database.asSystem('accounts', (scope) =>
        refuseIfRegistered(scope, contact, contact.userId),
      );
    }
    throw error;
  }
}
