import { type ForeignKey, quoted, withoutKeysOrTriggers } from '../platform/backup/schema';
import type { Execute } from '../platform/database/connection';
import { demoOperator, demoSeeker } from './demo-accounts';
import { demoPublishers } from './demo-publishers';

const demoCompanies = 'select id from companies where is_demo';

/** Whether there were any. */
async function deleteOrphans(execute: Execute, key: ForeignKey): Promise<boolean> {
  const own = key.columns.map((column) => `child.${quoted(column)}`);
  const theirs = key.targetColumns.map((column) => `parent.${quoted(column)}`);
  const { rows } = await execute(`
    delete from ${key.table} as child where (${own}) is not null
      and not exists (select from ${key.target} as parent where (${theirs}) = (${own}))
    returning 1`);
  return rows.length > 0;
}

/** What a real company may refer to, such as a publisher that it asked, is closed but kept. */
async function closeSharedRecords(execute: Execute): Promise<void> {
  await execute(
    `with closed as (
       update users set email = null, mobile = null, removed_at = now()
       where (type, email) in (('jobseeker', $1), ('operator', $2)) returning id
     ), ended as (delete from sessions where user_id in (select id from closed)),
     emptied as (delete from seeker_resumes where user_id in (select id from closed))
     delete from ad_alerts where user_id in (select id from closed)`,
    [demoSeeker.email, demoOperator.email],
  );
  await execute(
    `update publishers set is_active = false where slug = any(string_to_array($1, ' '))`,
    [demoPublishers.map(({ slug }) => slug).join(' ')],
  );
}

/** Makes what began in local mode fit for production. Returns whether it held the demo. */
export async function removeDemo(execute: Execute): Promise<boolean> {
  if ((await execute(demoCompanies)).rows.length === 0) return false;
  await closeSharedRecords(execute);
  await execute(`
    delete from pgboss.job
    where data #>> '{payload,companyId}' in (select id::text from companies where is_demo)`);
  await withoutKeysOrTriggers(execute, async (tables, keys) => {
    for (const { name, columns } of tables) {
      if (!columns.some((column) => column.name === 'company_id')) continue;
      await execute(`delete from ${quoted(name)} where company_id in (${demoCompanies})`);
    }
    await execute('delete from companies where is_demo');
    for (let hasDeleted = true; hasDeleted; ) {
      hasDeleted = false;
      for (const key of keys) hasDeleted = (await deleteOrphans(execute, key)) || hasDeleted;
    }
  });
  return true;
}
