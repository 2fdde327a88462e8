import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/seeker-applications';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { and, eq, type SQL } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { newestFirst, type Page, type PageRequest } from '../../platform/database/paging';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { conflict, found } from '../../platform/refusal';
import { isOpen, statusOf, withdraw } from '../application-status/standing';
import { companies } from '../company/tables';
import { markBoardChanged } from '../jobs/board-version';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { presentCompany } from '../public-jobs/public-company';
import { recordHistory } from '../resumes/history';
import { type ResumeRecord, resumes } from '../resumes/tables';
import { homeBoardId } from '../seo/job-addresses';
import { asSeeker, type SeekerContext } from './find-seeker';
import { type SentApplicationRecord, sentApplications, sentResumes } from './tables';

interface Trail {
  application: SentApplicationRecord;
  resume: ResumeRecord | null;
  movedAtArrival: Date | null;
}

interface Line extends Trail {
  company: typeof companies.$inferSelect;
  job: { isOpen: boolean; isGeneral: boolean };
  boardId: number | null;
  status: api.SentStatus;
}

/**
 * The number may have had a resume in this job already, which is not this account's to see. So
 * an application is only "received" until its resume next moves, wherever that resume stands.
 */
async function sentStatusOf(
  scope: Scope,
  { application, resume, movedAtArrival }: Trail,
): Promise<api.SentStatus> {
  const unlessWithdrawn = (status: api.SentStatus): api.SentStatus =>
    application.withdrawnAt ? 'withdrawn' : status;
  if (!resume) return unlessWithdrawn('closed');
  if (resume.movedAt.getTime() === movedAtArrival?.getTime()) return unlessWithdrawn('received');
  const isSetAside =
    resume.jobId !== application.jobId &&
    (await scope.db.$count(jobs, and(eq(jobs.id, resume.jobId), eq(jobs.isPool, true)))) > 0;
  return isSetAside ? unlessWithdrawn('closed') : statusOf(scope, resume);
}

async function linesOf(
  scope: Scope,
  which: SQL | undefined,
  { orderBy, limit }: { orderBy: SQL[]; limit: number } = { orderBy: [], limit: 1 },
): Promise<Line[]> {
  const rows = await scope.db
    .select({
      application: sentApplications,
      resume: resumes,
      movedAtArrival: sentResumes.movedAtArrival,
      company: companies,
      boardId: homeBoardId(scope.db),
      job: { isOpen: jobIsActive.mapWith(Boolean), isGeneral: jobs.isPool },
    })
    .from(sentApplications)
    .innerJoin(companies, eq(companies.id, sentApplications.companyId))
    .innerJoin(jobs, eq(jobs.id, sentApplications.jobId))
    .leftJoin(sentResumes, eq(sentResumes.applicationId, sentApplications.id))
    .leftJoin(resumes, eq(resumes.id, sentResumes.resumeId))
    .where(which)
    .orderBy(...orderBy)
    .limit(limit);
  const lines: Line[] = [];
  for (const row of rows) lines.push({ ...row, status: await sentStatusOf(scope, row) });
  return lines;
}

/** Their application to this job, unless it is closed, in which case they may send another. */
export async function standingApplication(
  scope: Scope,
  senderId: number,
  jobId: number,
): Promise<Line | null> {
  const [line] = await linesOf(
    scope,
    and(eq(sentApplications.senderId, senderId), eq(sentApplications.jobId, jobId)),
  );
  return line && line.status !== 'closed' ? line : null;
}

export function presentApplication(
  { application, company, job, boardId, status }: Line,
  i18n: I18n,
): Presentable<api.SentApplication> & { sentAt: Date } {
  const title = job.isGeneral ? i18n._(msg`General application`) : application.jobTitle;
  return {
    ...application,
    job: { ...job, id: application.jobId, title },
    company: presentCompany(company),
    boardId,
    status,
    canWithdraw: isOpen(status),
  };
}

export function listSentApplications(
  context: SeekerContext,
  page: PageRequest,
): Promise<Page<Presentable<api.SentApplication>>> {
  const pager = newestFirst<{ id: number; sentAt: Date }>(
    { time: sentApplications.sentAt, id: sentApplications.id },
    ({ sentAt }) => sentAt,
    page,
  );
  return asSeeker(context, async (scope) => {
    const isTheirs = eq(sentApplications.senderId, scope.resume.id);
    const lines = await linesOf(scope, and(isTheirs, pager.where), pager);
    return pager.toPage(
      lines.map((line) => presentApplication(line, context.i18n)),
      await scope.db.$count(sentApplications, isTheirs),
    );
  });
}

export async function withdrawSentApplication(
  context: SeekerContext,
  { id, reason }: ParsedInputOf<typeof api.withdrawSentApplication>,
): Promise<void> {
  const isThis = eq(sentApplications.id, id);
  const [before] = await asSeeker(context, (scope) =>
    linesOf(scope, and(isThis, eq(sentApplications.senderId, scope.resume.id))),
  );
  const { companyId, jobId } = found(before).application;
  await context.database.asCompany(companyId, async (scope) => {
    await markBoardChanged(scope, before?.resume?.jobId ?? jobId);
    const { resume, status } = found((await linesOf(scope, isThis))[0]);
    if (status === 'withdrawn') return;
    if (!resume || !isOpen(status)) throw conflict(msg`This application has already been decided`);

    await scope.db.update(sentApplications).set({ withdrawnAt: now }).where(isThis);
    if (isOpen(await statusOf(scope, resume))) return withdraw(scope, resume, reason);
    // It was filed beside a resume that had been decided. That decision stands, and stays unseen.
    await recordHistory(scope, [resume.id], 'withdrew', { description: reason ?? undefined });
  });
}
