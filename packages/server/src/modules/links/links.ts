import { randomBytes } from 'node:crypto';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/links';
import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { deleteEntry, findEntry, saveEntry } from '../catalogues/entries';
import { countPer } from '../company/owned-records';
import { companies } from '../company/tables';
import { findJob, inJobsOf } from '../jobs/job-access';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { resumes } from '../resumes/tables';
import { visits } from '../visits/tables';
import { links } from './tables';

export async function listLinks(
  scope: MemberScope,
): Promise<Presentable<OutputOf<typeof api.listLinks>>> {
  const { db, member, settings } = scope;
  const rows = await db
    .select({ link: links, job: { id: jobs.id, title: jobs.title, isActive: jobIsActive } })
    .from(links)
    .innerJoin(jobs, eq(jobs.id, links.jobId))
    .where(and(isNull(links.deletedAt), inJobsOf(member, links.jobId)))
    .orderBy(desc(jobIsActive), desc(links.id));
  const { slug } = await one(db.select().from(companies));
  const visitCountOf = await countPer(scope, visits.linkId, isNotNull(visits.linkId));
  const applicationCountOf = await countPer(scope, resumes.linkId, isNotNull(resumes.linkId));
  return {
    data: rows.map(({ link, job }) => ({
      ...link,
      job,
      url: `${settings.publicUrl}/jobOpportunity?company=${slug}&job=${job.id}&link=${link.code}`,
      visitCount: visitCountOf(link.id),
      applicationCount: applicationCountOf(link.id),
    })),
  };
}

/** Each job may have its own "Instagram", so a name need differ only from its job's other links. */
function inSameJob(jobId: number): (other: { jobId: number }) => boolean {
  return (other) => other.jobId === jobId;
}

export async function createLink(
  scope: MemberScope,
  link: ParsedInputOf<typeof api.createLink>,
): Promise<{ id: number }> {
  await findJob(scope, link.jobId);
  return saveEntry(
    scope,
    links,
    { ...link, code: randomBytes(6).toString('hex') },
    inSameJob(link.jobId),
  );
}

export async function updateLink(
  scope: MemberScope,
  link: ParsedInputOf<typeof api.updateLink>,
): Promise<void> {
  const { jobId } = await findEntry(scope, links, link.id);
  await findJob(scope, jobId);
  await saveEntry(scope, links, link, inSameJob(jobId));
}

export async function deleteLink(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await findJob(scope, (await findEntry(scope, links, id)).jobId);
  await deleteEntry(scope, links, id, 'link');
}
