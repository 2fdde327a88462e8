import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { newCompany, newJob } from '../../testing/factories';
import { areaUnguardedTables } from '../../testing/samples';
import { query, services } from '../../testing/server';
import { jobSteps, jobs } from '../jobs/tables';
import { companies, currentCompanyId } from './tables';

test('every table is guarded by company, or is known to belong to none', async () => {
  const unguarded = await query`
    select relname from pg_class as t
    where relkind = 'r' and relnamespace = 'public'::regnamespace and not (
      relrowsecurity
      and exists (select from pg_attribute where attrelid = t.oid and attname = 'company_id')
      and (select bool_and(polname = 'tenant') from pg_policy where polrelid = t.oid) is true
    ) order by 1`;
  expect(
    unguarded.map(({ relname }) => relname).filter((name) => !areaUnguardedTables.includes(name)),
  ).toEqual([
    'companies',
    'outbox',
    'pending_uploads',
    'plans',
    'pre_registrations',
    'rate_limits',
    'refresh_tokens',
    'verification_codes',
  ]);
});

test("every foreign key between a company's tables includes the company", async () => {
  const keys = await query`
    select conname, own.attnum = any(conkey) as has_company from pg_constraint
    join pg_attribute as own on own.attrelid = conrelid and own.attname = 'company_id'
    join pg_attribute as other on other.attrelid = confrelid and other.attname = 'company_id'
    where contype = 'f'`;
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => !key.has_company)).toEqual([]);
});

test("a query that forgets its condition still cannot touch another company's rows", async () => {
  const [ours, theirs] = [await newCompany(), await newCompany()];
  const [ourJob, theirJob] = [await newJob(ours), await newJob(theirs)];
  const asUs = (work) => services.database.asCompany(ours.companyId, ({ db }) => work(db));
  const failureOf = (work) => asUs(work).catch((error) => error.cause.code);
  const step = { position: 9, name: 'x', kind: 'new', approverIds: [] };

  expect(
    await asUs((db) => db.select({ id: jobs.id }).from(jobs).where(eq(jobs.isPool, false))),
  ).toEqual([{ id: ourJob.id }]);
  expect(await asUs((db) => db.$count(companies))).toBe(1);
  expect(
    await asUs((db) =>
      db.update(jobs).set({ title: 'x' }).where(eq(jobs.id, theirJob.id)).returning(),
    ),
  ).toEqual([]);
  const [denied, foreignKeyViolated] = ['42501', '23503'];
  expect(
    await failureOf((db) =>
      db.insert(jobSteps).values({ ...step, jobId: theirJob.id, companyId: theirs.companyId }),
    ),
  ).toBe(denied);
  expect(await failureOf((db) => db.insert(jobSteps).values({ ...step, jobId: theirJob.id }))).toBe(
    foreignKeyViolated,
  );
  expect(await failureOf((db) => db.execute(sql`select * from refresh_tokens`))).toBe(denied);
});

test('opening a scope inside another fails at once instead of hanging', async () => {
  const { database } = services;
  await expect(
    database.asSystem('platform', () => database.asSystem('platform', async () => {})),
  ).rejects.toThrow('inside another');
  await expect(
    database.findCaller(() => database.asSystem('platform', async () => {})),
  ).rejects.toThrow('inside another');
  await expect(
    database.asSystem('platform', () => database.findCaller(async () => {})),
  ).rejects.toThrow('inside another');
});

test("a company's scope takes only a whole number, and ends with its transaction", async () => {
  const { database } = services;
  await expect(database.asCompany('1; select 1', async () => {})).rejects.toThrow('no company');
  const { companyId } = await newCompany();
  const standing = async ({ db }) =>
    (
      await db.execute(
        sql`select ${currentCompanyId} as company, current_user = 'pg_database_owner' as guarded`,
      )
    ).rows[0];
  expect(await database.asCompany(companyId, standing)).toEqual({
    company: companyId,
    guarded: true,
  });
  expect(await database.findCaller(standing)).toEqual({ company: null, guarded: false });
});
