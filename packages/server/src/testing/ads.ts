import { randomUUID } from 'node:crypto';
import { newJob } from './factories';
import { query } from './server';

/** A publisher of its own gives a test a board that no other test writes to. */
export async function newBoard() {
  const [publisher] = await query`
    insert into publishers (slug, name, description, conditions, accent, accepts_at_once)
    values (${`p-${randomUUID()}`}, 'ناشر & <نمونه>', 'شرح', 'شرایط', '#123456', true)
    returning id, slug`;
  return publisher;
}

export function showAd({ companyId }, job, publisherId, status = 'approved') {
  return query`
    insert into publications (company_id, job_id, publisher_id, status, approved_at)
    values (${companyId}, ${job.id}, ${publisherId}, ${status},
      case when ${status} = 'approved' then now() end)`;
}

export async function newAd(employer, publisherId, data = {}, rest = {}) {
  const job = await newJob(employer, { data, ...rest });
  await showAd(employer, job, publisherId);
  return job;
}
