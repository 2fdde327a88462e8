// Rules are made after the resumes, so the demo shows them without anyone being messaged.

import { createRule, createRuleTemplate } from '@jazb/core/contract/rules';
import { listEntries } from '../modules/catalogues/entries';
import { checklists } from '../modules/checklists/tables';
import { isNotPool } from '../modules/jobs/job-access';
import { stepsOf } from '../modules/jobs/job-steps';
import { jobs } from '../modules/jobs/tables';
import { messagePatterns } from '../modules/message-patterns/tables';
import { rejectReasons } from '../modules/reject-reasons/tables';
import * as rules from '../modules/rules/change-rules';
import { rulesOf } from '../modules/rules/job-rules';
import { startRules } from '../modules/rules/start-rules';
import { applyTemplate, saveTemplate } from '../modules/rules/templates';
import { tags } from '../modules/tags/tables';
import type { MemberScope } from '../platform/http/caller';
import { resumesAt } from './seed-review';
import type { DemoTeam } from './seed-team';

/** As if the step's rules had been there when its resumes came. None of them writes to anyone. */
async function replayScreening(scope: MemberScope, jobId: number): Promise<void> {
  const all = await rulesOf(scope, jobId);
  for (const { id, stepId, movedAt } of await resumesAt(scope, 'screening')) {
    const at = movedAt.toISOString();
    const started = all.filter((rule) => rule.stepId === stepId);
    await startRules(scope, started, {
      resumeIds: [id],
      movedAt: at,
      at,
      chain: [],
      isReturn: false,
    });
  }
}

export async function seedRules({ as: { hr, recruiter } }: DemoTeam, jobId: number): Promise<void> {
  const [standout, , needsCall, canStart] = await listEntries(hr, tags);
  const [screeningCall, hiringDocuments] = await listEntries(hr, checklists);
  const reasons = await listEntries(hr, rejectReasons);
  const patterns = await listEntries(hr, messagePatterns);
  const allJobs = await hr.db.select().from(jobs).where(isNotPool(jobs.id));
  const [, screening, interview] = await stepsOf(hr, jobId);
  const assigneeId = recruiter.member.id;

  const templates = [
    {
      name: 'آغاز همکاری',
      stepKind: 'hired',
      isForNewJobs: true,
      actions: {
        task: { title: 'تشکیل پرونده', type: 'documents', assigneeId: hr.member.id, dueInDays: 7 },
        checklist: { checklistId: hiringDocuments?.id },
        message: { patternId: patterns.findLast(({ channel }) => channel === 'email')?.id },
      },
    },
    {
      name: 'پیگیری رزومه‌های معطل',
      stepKind: 'screening',
      delay: 7,
      delayUnit: 'days',
      actions: { tag: { tagIds: [needsCall?.id] } },
    },
  ];
  for (const template of templates) {
    const input = createRuleTemplate.input.parse({ trigger: 'enters', ...template });
    const { id } = await saveTemplate(hr, input);
    await applyTemplate(hr, { id, jobIds: allJobs.map((job) => job.id) });
  }

  const own = [
    {
      name: 'آماده‌های شروع',
      trigger: 'arrives',
      conditions: { answers: ['q_start=همین هفته'] },
      actions: { tag: { tagIds: [canStart?.id] }, assign: { assigneeId } },
    },
    {
      name: 'برجسته‌های آزمون استدلال',
      trigger: 'scored',
      conditions: { testId: 3, minTestScore: 80 },
      actions: { tag: { tagIds: [standout?.id] } },
    },
    {
      name: 'آزمون پیش از مصاحبه',
      stepId: interview?.id,
      actions: { test: { testId: 3, days: 3 } },
    },
    {
      name: 'آماده‌سازی تماس',
      stepId: screening?.id,
      actions: { checklist: { checklistId: screeningCall?.id } },
    },
    {
      name: 'پاسخ به امتیازهای پایین',
      stepId: interview?.id,
      delay: 10,
      delayUnit: 'days',
      conditions: { maxScore: 10 },
      exceptions: { tagIds: [standout?.id] },
      actions: { reject: { reasonIds: [reasons[1]?.id], patternId: patterns[0]?.id } },
    },
  ];
  for (const rule of own) {
    await rules.createRule(hr, createRule.input.parse({ jobId, trigger: 'enters', ...rule }));
  }
  await replayScreening(hr, jobId);
}
