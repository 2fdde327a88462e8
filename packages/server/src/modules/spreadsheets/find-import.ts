import type { CustomField } from '@jazb/core/application';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, notFound } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { forms } from '../forms/tables';
import { findJobToAddTo } from '../jobs/job-access';
import type { JobRecord } from '../jobs/tables';
import { type ImportRecord, resumeImports } from './tables';

export interface OpenImport extends ImportRecord {
  job: { id: number; title: string };
  questions: CustomField[];
}

export function nameJob(
  { id, title, isPool }: Pick<JobRecord, 'id' | 'title' | 'isPool'>,
  i18n: I18n,
): OpenImport['job'] {
  return { id, title: isPool ? i18n._(msg`Talent pool`) : title };
}

/** The job that rows go to, with those of its own questions that a cell can answer. */
export async function findTarget(
  scope: MemberScope,
  jobId: number,
): Promise<Pick<OpenImport, 'job' | 'questions'>> {
  const job = await findJobToAddTo(scope, jobId);
  const customFields = job.customFields ?? (await findOwned(scope, forms, job.formId)).customFields;
  return {
    job: nameJob(job, scope.i18n),
    questions: customFields.filter(({ type }) => type !== 'file'),
  };
}

/** A sheet may hold sensitive details, so it is its uploader's alone. */
export async function findImport(
  scope: MemberScope,
  id: number,
  { lock = false }: { lock?: boolean } = {},
): Promise<OpenImport> {
  const record = await findOwned(scope, resumeImports, id, { lock });
  if (record.memberId !== scope.member.id) throw notFound();
  return { ...record, ...(await findTarget(scope, record.jobId)) };
}

export function requireNotAdding({ status }: ImportRecord): void {
  if (status === 'adding') throw conflict(msg`Rows are being added. Wait until that ends.`);
}

export function requireChecked(record: ImportRecord): void {
  requireNotAdding(record);
  if (record.status !== 'checked') throw conflict(msg`The rows have not been checked yet`);
}
