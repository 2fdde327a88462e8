// What the operator sees of companies and their money. None of it is about a candidate.
import { matchesSearch } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/operator-billing';
import { and, type Column, eq, isNull, type SQL, sql } from 'drizzle-orm';
import {
  newestFirst,
  type Page,
  type PageRequest,
  type Pager,
} from '../../platform/database/paging';
import { equalsIfGiven, isAnyOf } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { remainingDaysOf } from '../billing/subscription';
import { plans } from '../billing/tables';
import { companies } from '../company/tables';
import { invoices } from '../invoices/tables';
import { users } from '../members/tables';
import { payments } from '../payments/tables';
import { roles } from '../roles/tables';
import { walletEntries } from '../wallet/tables';
import { grants } from './tables';

type Search = PageRequest & { q: string | null };

const company = { id: companies.id, name: companies.name };

function pagerOf(
  { id, createdAt }: { id: Column; createdAt: Column },
  page: PageRequest,
): Pager<{ id: number; createdAt: Date }> {
  return newestFirst({ time: createdAt, id }, (row) => row.createdAt, page);
}

/** Companies keep no folded text, and are few enough to be matched here. */
async function ofCompanies({ db }: Scope, id: Column, q: string | null): Promise<SQL | undefined> {
  if (!q) return undefined;
  const { slug, nationalId } = companies;
  const all = await db.select({ ...company, slug, nationalId }).from(companies);
  const matches = all.filter((each) =>
    matchesSearch(q, [each.name, each.slug, each.nationalId].join(' ')),
  );
  return isAnyOf(
    id,
    matches.map((each) => each.id),
  );
}

type Senior = NonNullable<api.CompanyRow['contact']> & { companyId: number | null };

function seniorsOf({ db }: Scope, companyIds: number[]): Promise<Senior[]> {
  const { companyId, email, mobile, firstName, lastName } = users;
  return db
    .select({ companyId, email, mobile, name: sql<string>`${firstName} || ' ' || ${lastName}` })
    .from(users)
    .innerJoin(roles, eq(roles.id, users.roleId))
    .where(and(isAnyOf(companyId, companyIds), eq(roles.isSenior, true), isNull(users.removedAt)))
    .orderBy(users.id);
}

export async function listCompanies(
  scope: Scope,
  { q, ...page }: Search,
): Promise<Page<Presentable<api.CompanyRow>>> {
  const { db, settings } = scope;
  const wanted = await ofCompanies(scope, companies.id, q);
  const { where, orderBy, limit, toPage } = pagerOf(companies, page);
  const rows = await db
    .select({
      row: companies,
      plan: { id: plans.id, name: plans.name },
      wallet: sql`coalesce((select balance from ${walletEntries}
        where ${walletEntries.companyId} = ${companies.id}
        order by ${walletEntries.id} desc limit 1), 0)`.mapWith(Number),
      memberCount: db.$count(
        users,
        and(eq(users.companyId, companies.id), isNull(users.removedAt)),
      ),
    })
    .from(companies)
    .innerJoin(plans, eq(plans.id, companies.planId))
    .where(and(wanted, where))
    .orderBy(...orderBy)
    .limit(limit);
  const seniors = await seniorsOf(
    scope,
    rows.map(({ row }) => row.id),
  );
  return toPage(
    rows.map(({ row, ...rest }) => ({
      ...row,
      ...rest,
      contact: seniors.find(({ companyId }) => companyId === row.id) ?? null,
      remainingDays: remainingDaysOf(row.planEndsOn, settings),
    })),
    await db.$count(companies, wanted),
  );
}

export async function listGrants(
  scope: Scope,
  { q, ...page }: Search,
): Promise<Page<Presentable<api.GrantRow>>> {
  const { db } = scope;
  const wanted = await ofCompanies(scope, grants.companyId, q);
  const { where, orderBy, limit, toPage } = pagerOf(grants, page);
  const rows = await db
    .select({ row: grants, company })
    .from(grants)
    .innerJoin(companies, eq(companies.id, grants.companyId))
    .where(and(wanted, where))
    .orderBy(...orderBy)
    .limit(limit);
  return toPage(
    rows.map(({ row, ...rest }) => ({ ...row, ...rest })),
    await db.$count(grants, wanted),
  );
}

export async function listPayments(
  scope: Scope,
  { q, status, ...page }: ParsedInputOf<typeof api.listPayments>,
): Promise<Page<Presentable<api.PaymentRow>>> {
  const { db } = scope;
  const wanted = and(
    await ofCompanies(scope, payments.companyId, q),
    equalsIfGiven(payments.status, status),
  );
  const { where, orderBy, limit, toPage } = pagerOf(payments, page);
  const rows = await db
    .select({ row: payments, company, planName: plans.name, invoiceNumber: invoices.number })
    .from(payments)
    .innerJoin(companies, eq(companies.id, payments.companyId))
    .leftJoin(plans, sql`${plans.id} = (${payments.order} #>> '{plan,id}')::integer`)
    .leftJoin(invoices, eq(invoices.id, payments.invoiceId))
    .where(and(wanted, where))
    .orderBy(...orderBy)
    .limit(limit);
  return toPage(
    rows.map(({ row, ...rest }) => ({ ...row, ...rest, payable: row.order.payable })),
    await db.$count(payments, wanted),
  );
}
