// What hangs on a member, and would stall if they left without handing it over.

import { and, arrayContains, eq, inArray, isNull, ne, or, type SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { listEntries } from '../catalogues/entries';
import { departments } from '../departments/tables';
import { handOverInterviews, openInterviewsOf } from '../interviews/hand-over';
import { markBoardChanged, markBoardsChanged } from '../jobs/board-version';
import { jobMembers, jobSteps } from '../jobs/tables';
import { requestFlows } from '../request-flows/tables';
import { handOverRequest } from '../requests/hand-over-request';
import { isYetToDecide, openStatuses } from '../requests/save-request';
import { requests } from '../requests/tables';
import { resumes } from '../resumes/tables';
import { tasks } from '../tasks/tables';

export interface OpenWork {
  jobs: (typeof jobMembers.$inferSelect)[];
  steps: (typeof jobSteps.$inferSelect)[];
  flows: (typeof requestFlows.$inferSelect)[];
  requests: (typeof requests.$inferSelect)[];
  departments: (typeof departments.$inferSelect)[];
  resumes: { jobId: number }[];
  tasks: { id: number }[];
  interviews: { resumeId: number }[];
}

function isOpenTaskOf(userId: number): SQL | undefined {
  return and(eq(tasks.assigneeId, userId), ne(tasks.status, 'done'));
}

export async function openWorkOf(scope: CompanyScope, userId: number): Promise<OpenWork> {
  const { db } = scope;
  const flows = await listEntries(scope, requestFlows);
  const isInvolved = or(
    eq(requests.requesterId, userId),
    arrayContains(requests.approverIds, [userId]),
  );
  // Locked, because their steps are written back whole.
  const involved = await db
    .select()
    .from(requests)
    .where(and(inArray(requests.status, openStatuses), isInvolved))
    .for('no key update');
  return {
    jobs: await db.select().from(jobMembers).where(eq(jobMembers.userId, userId)),
    steps: await db
      .select()
      .from(jobSteps)
      .where(arrayContains(jobSteps.approverIds, [userId])),
    flows: flows.filter(({ steps }) =>
      steps.some(({ approverIds }) => approverIds.includes(userId)),
    ),
    requests: involved.filter(
      (request) => request.requesterId === userId || isYetToDecide(request, userId),
    ),
    departments: await db
      .select()
      .from(departments)
      .where(and(eq(departments.headId, userId), isNull(departments.deletedAt))),
    resumes: await db
      .select({ jobId: resumes.jobId })
      .from(resumes)
      .where(and(eq(resumes.assigneeId, userId), isNull(resumes.archivedAt))),
    tasks: await db.select({ id: tasks.id }).from(tasks).where(isOpenTaskOf(userId)),
    interviews: await openInterviewsOf(scope, userId),
  };
}

export async function handOver(
  scope: MemberScope,
  work: OpenWork,
  fromId: number,
  toId: number,
): Promise<void> {
  const { db } = scope;
  const swapped = (ids: number[]): number[] => [
    ...new Set(ids.map((id) => (id === fromId ? toId : id))),
  ];
  const swappedIn = <Step extends { approverIds: number[] }>(step: Step): Step => ({
    ...step,
    approverIds: swapped(step.approverIds),
  });

  const held = await db.select().from(jobMembers).where(eq(jobMembers.userId, toId));
  // Someone with access to every job can approve a step without being on its team.
  const places = [
    ...work.jobs,
    ...work.steps.map(({ jobId }) => ({
      jobId,
      accessLevels: ['view' as const, 'review' as const],
    })),
  ];
  for (const jobId of new Set(places.map((place) => place.jobId))) {
    const levels = [...held, ...places]
      .filter((place) => place.jobId === jobId)
      .flatMap((place) => place.accessLevels);
    const accessLevels = [...new Set(levels)];
    await markBoardChanged(scope, jobId);
    await db
      .insert(jobMembers)
      .values({ jobId, userId: toId, accessLevels })
      .onConflictDoUpdate({ target: [jobMembers.userId, jobMembers.jobId], set: { accessLevels } });
  }
  await db.delete(jobMembers).where(eq(jobMembers.userId, fromId));

  for (const { id, approverIds } of work.steps) {
    await db
      .update(jobSteps)
      .set({ approverIds: swapped(approverIds) })
      .where(eq(jobSteps.id, id));
  }
  for (const { id, steps } of work.flows) {
    await db
      .update(requestFlows)
      .set({ steps: steps.map(swappedIn) })
      .where(eq(requestFlows.id, id));
  }
  for (const request of work.requests) await handOverRequest(scope, request, fromId, toId);
  await db.update(tasks).set({ assigneeId: toId }).where(isOpenTaskOf(fromId));
  await markBoardsChanged(
    scope,
    work.resumes.map(({ jobId }) => jobId),
  );
  await db
    .update(resumes)
    .set({ assigneeId: toId })
    .where(and(eq(resumes.assigneeId, fromId), isNull(resumes.archivedAt)));
  await handOverInterviews(scope, fromId, swapped);
  await db.update(departments).set({ headId: toId }).where(eq(departments.headId, fromId));
}
