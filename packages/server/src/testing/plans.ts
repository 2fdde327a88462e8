import { noLimits } from '../modules/billing/subscription';
import { query } from './server';

/** Puts the company on a plan of its own, with these limits and no others. */
export async function limitTo({ companyId }, limits = {}) {
  const [{ id }] = await query`
    insert into plans (name, limits)
    values ('ویژه آزمون', ${JSON.stringify({ ...noLimits, ...limits })}::text::jsonb) returning id`;
  await query`update companies set plan_id = ${id} where id = ${companyId}`;
}
