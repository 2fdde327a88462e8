import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/operator-publishing';
import { ownBoard } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, count, eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { conflict, found, invalid } from '../../platform/refusal';
import { imageUrl } from '../images/images';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { hostedPageOf } from '../publishers/addresses';
import { type Publisher, publications, publishers } from '../publishers/tables';

export async function listManagedPublishers({
  db,
  settings,
}: Scope): Promise<{ data: api.ManagedPublisher[] }> {
  const shown = await db
    .select({ id: publications.publisherId, total: count() })
    .from(publications)
    .innerJoin(jobs, eq(jobs.id, publications.jobId))
    .where(and(eq(publications.status, 'approved'), jobIsActive))
    .groupBy(publications.publisherId);
  const rows = await db.select().from(publishers).orderBy(publishers.id);
  return {
    data: rows.map((publisher) => {
      const hostedPage = hostedPageOf(settings, publisher.id);
      return {
        ...publisher,
        logo: imageUrl(publisher.logoKey),
        isHosted: hostedPage !== null,
        jobsPage: hostedPage ?? publisher.jobsPage,
        adCount: shown.find(({ id }) => id === publisher.id)?.total ?? 0,
      };
    }),
  };
}

export async function createPublisher(
  { db }: Scope,
  publisher: ParsedInputOf<typeof api.createPublisher>,
): Promise<{ id: number }> {
  const [created] = await db
    .insert(publishers)
    .values(publisher)
    .onConflictDoNothing({ target: publishers.slug })
    .returning();
  if (!created) throw invalid({ slug: msg`Another publisher has this short name` }, 409);
  return created;
}

async function change({ db }: Scope, id: number, values: Partial<Publisher>): Promise<void> {
  found((await db.update(publishers).set(values).where(eq(publishers.id, id)).returning())[0]);
}

export function updatePublisher(
  scope: Scope,
  { id, site, jobsPage, ...details }: ParsedInputOf<typeof api.updatePublisher>,
): Promise<void> {
  const isHosted = hostedPageOf(scope.settings, id) !== null;
  return change(scope, id, isHosted ? details : { ...details, site, jobsPage });
}

export function setPublisherActive(
  scope: Scope,
  { id, isActive }: ParsedInputOf<typeof api.setPublisherActive>,
): Promise<void> {
  if (id === ownBoard.publisherId && !isActive) {
    throw conflict(msg`The main board cannot be hidden, because job seekers' accounts live on it`);
  }
  return change(scope, id, { isActive });
}
