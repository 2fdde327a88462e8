import type { PlanUsage } from '@jazb/core/contract/plan-usage';
import { and, eq, gt, inArray, isNull } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { now } from '../../platform/database/columns';
import type { Db } from '../../platform/database/connection';
import type { CompanyScope } from '../../platform/database/scope';
import { checklists } from '../checklists/tables';
import { invitations } from '../invitations/tables';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import { messagePatterns } from '../message-patterns/tables';
import { requests } from '../requests/tables';
import { roles } from '../roles/tables';
import { scoringCards } from '../scoring-cards/tables';
import { customTests } from '../tests/tables';

type Counter = (db: Db) => Promise<number>;

export const countedTables = {
  roleCount: roles,
  messagePatternCount: messagePatterns,
  customTestCount: customTests,
  checklistCount: checklists,
  scoringCardCount: scoringCards,
};

const entriesOf =
  (table: PgTable & { deletedAt: PgColumn }): Counter =>
  async (db) =>
    db.$count(table, isNull(table.deletedAt));

export const memberCount: Counter = async (db) => db.$count(users, isNull(users.removedAt));

export const counters: Record<keyof PlanUsage, Counter> = {
  activeJobCount: async (db) => db.$count(jobs, and(jobIsActive, eq(jobs.isPool, false))),
  // An invitation holds a seat, so that whoever opens one is not turned away.
  userCount: async (db) =>
    (await memberCount(db)) +
    (await db.$count(
      invitations,
      and(isNull(invitations.acceptedAt), gt(invitations.expiresAt, now)),
    )),
  roleCount: entriesOf(roles),
  messagePatternCount: entriesOf(messagePatterns),
  customTestCount: entriesOf(customTests),
  checklistCount: entriesOf(checklists),
  scoringCardCount: entriesOf(scoringCards),
  recruitmentRequestCount: async (db) =>
    db.$count(requests, inArray(requests.status, ['waiting', 'postponed', 'confirmed'])),
};

export async function usageOf({ db }: CompanyScope): Promise<PlanUsage> {
  const usage: Record<string, number> = {};
  for (const [limit, count] of Object.entries(counters)) usage[limit] = await count(db);
  return usage as PlanUsage;
}
