import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/rules';
import { needsStep } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { can, type MemberScope } from '../../platform/http/caller';
import { invalid, Refusal } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { findEntry, listEntries, saveEntry } from '../catalogues/entries';
import { countPer, findAllOwned } from '../company/owned-records';
import { markBoardsChanged } from '../jobs/board-version';
import { findJob } from '../jobs/job-access';
import { stepsOf } from '../jobs/job-steps';
import { jobs } from '../jobs/tables';
import { saveRule } from './change-rules';
import { ruleFromTemplate } from './inherit-rules';
import { rulesOf } from './job-rules';
import { bodyOf, presentBody } from './rule-body';
import { requireReviewer } from './rule-place';
import { rules, ruleTemplates, type TemplateRecord } from './tables';
import { problemsOf, requireRightsFor, vetRule } from './vet-rule';

export async function listTemplates(scope: MemberScope): Promise<{ data: api.RuleTemplate[] }> {
  const jobCountOf = await countPer(scope, rules.templateId);
  const data: api.RuleTemplate[] = [];
  for (const template of await listEntries(scope, ruleTemplates)) {
    data.push({
      ...template,
      ...presentBody(template.body, scope.member),
      problems: await problemsOf(scope, { ...template, stepId: null }),
      jobCount: jobCountOf(template.id),
    });
  }
  return { data };
}

export async function saveTemplate(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.createRuleTemplate> & { id?: number },
): Promise<{ id: number }> {
  const { id, name } = input;
  const [body, authorId, isForNewJobs] = [bodyOf(input), scope.member.id, !!input.isForNewJobs];
  const stepKind = needsStep(input.trigger) ? input.stepKind : null;
  if (id) await findEntry(scope, ruleTemplates, id);
  if (isForNewJobs && !can(scope.member, 'jobs.all')) {
    throw invalid({ isForNewJobs: msg`A rule for every new job takes access to every job` }, 403);
  }
  await vetRule(scope, { body, authorId, stepId: null });
  if (body.actions.move?.stepKind === (stepKind ?? 'new')) {
    throw invalid({ 'actions.move': msg`The resume is already in that step` });
  }
  await audit(scope, 'ruleSaved', { name });
  return saveEntry(scope, ruleTemplates, { id, name, stepKind, body, isForNewJobs, authorId });
}

async function applyTo(scope: MemberScope, template: TemplateRecord, jobId: number): Promise<void> {
  await requireReviewer(scope, jobId);
  const draft = ruleFromTemplate(template, await stepsOf(scope, jobId));
  if (!draft) throw invalid({ stepKind: msg`The job has no such step` });
  const before = (await rulesOf(scope, jobId)).find(({ templateId }) => templateId === template.id);
  await saveRule(scope, { ...draft, jobId, authorId: scope.member.id }, before);
}

export async function applyTemplate(
  scope: MemberScope,
  { id, jobIds }: ParsedInputOf<typeof api.applyRuleTemplate>,
): Promise<OutputOf<typeof api.applyRuleTemplate>> {
  const template = await findEntry(scope, ruleTemplates, id);
  const chosen = await findAllOwned(scope, jobs, jobIds);
  requireRightsFor(scope, template.body);
  // The answer names the jobs, so each must be one that the member may see.
  for (const job of chosen) await findJob(scope, job.id);
  await markBoardsChanged(scope, jobIds);

  const skipped = [];
  for (const job of chosen) {
    try {
      await applyTo(scope, template, job.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      skipped.push({ id: job.id, name: job.title, reason: error.reason.describe(scope.i18n) });
    }
  }
  return { appliedCount: chosen.length - skipped.length, skipped };
}
