import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { companies } from '../company/tables';
import { users } from '../members/tables';
import { roles } from '../roles/tables';

type Letterhead = (senderId?: number | null) => { senderName: string; replyTo: string | null };

/** Answers go to the company's chosen address, else to the sender, else to its first senior user. */
export async function letterheadOf({ db }: CompanyScope): Promise<Letterhead> {
  const { name, replyTo } = await one(db.select().from(companies));
  const members = await db
    .select({ id: users.id, email: users.email, isSenior: roles.isSenior })
    .from(users)
    .innerJoin(roles, eq(roles.id, users.roleId))
    .where(and(isNull(users.removedAt), isNotNull(users.email)))
    .orderBy(users.id);
  return (senderId) => {
    const member = members.find(({ id }) => id === senderId) ?? members.find((m) => m.isSenior);
    return { senderName: name, replyTo: replyTo ?? member?.email ?? null };
  };
}
