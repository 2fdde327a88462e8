// The actions that hand the team its work.
import { addDays, tehranToday } from '@jazb/core';
import type { RuleFault } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, eq, ne } from 'drizzle-orm';
import type { CompanyScope } from '../../../platform/database/scope';
import { findEntry } from '../../catalogues/entries';
import { checklists } from '../../checklists/tables';
import { attachedChecklists } from '../../checks/tables';
import { readersOf } from '../../jobs/job-readers';
import { findMember } from '../../members/find-member';
import { fullName } from '../../members/full-name';
import { listColleagues } from '../../members/list-colleagues';
import { notifyMembers } from '../../notifications/notify-members';
import { recordHistory } from '../../resumes/history';
import { resumes } from '../../resumes/tables';
import { tags } from '../../tags/tables';
import { tasks } from '../../tasks/tables';
import { type Action, deletionAmong, remaining, type Setting } from './action';

async function assigneeFault(
  scope: CompanyScope,
  { assigneeId }: { assigneeId: number },
  setting?: Setting,
): Promise<RuleFault | null> {
  const isAssignee = ({ id }: { id: number }): boolean => id === assigneeId;
  if (!(await listColleagues(scope)).some(isAssignee)) return 'deleted';
  return setting && !(await readersOf(scope, setting.job)).some(isAssignee) ? 'noAccess' : null;
}

export const tag: Action<'tag'> = {
  faultOf: (scope, { tagIds }) => deletionAmong(scope, tags, tagIds),
  async perform(scope, { tagIds }, { resume }) {
    const lacking = tagIds.filter((id) => !resume.tagIds.includes(id));
    const added = await remaining(scope, tags, lacking);
    await scope.db
      .update(resumes)
      .set({ tagIds: [...resume.tagIds, ...added.map(({ id }) => id)] })
      .where(eq(resumes.id, resume.id));
    for (const { name } of added)
      await recordHistory(scope, [resume.id], 'tagged', { names: [name] });
    return null;
  },
};

export const assign: Action<'assign'> = {
  faultOf: assigneeFault,
  async perform(scope, { assigneeId }, { resume, rule, occasion }) {
    if (resume.assigneeId === assigneeId) return null;
    await scope.db.update(resumes).set({ assigneeId }).where(eq(resumes.id, resume.id));
    const names = [fullName(await findMember(scope, assigneeId))];
    await recordHistory(scope, [resume.id], 'assigned', { names });
    const [ruleName, name] = [rule.name, fullName(resume)];
    await notifyMembers(scope, [assigneeId], {
      event: 'assigned',
      occasion: `${occasion}:assigned`,
      resumeId: resume.id,
      url: `/resumes/detail?resumeId=${resume.id}`,
      text: (i18n) => i18n._(msg`The rule “${ruleName}” made you the reviewer of ${name}`),
    });
    return null;
  },
};

export const task: Action<'task'> = {
  rights: () => ['resumes.comment'],
  faultOf: assigneeFault,
  async perform(scope, { dueInDays, ...values }, { resume, rule, authorId, occasion }) {
    const { title, assigneeId } = values;
    const isStillOpen = and(
      eq(tasks.resumeId, resume.id),
      eq(tasks.title, title),
      eq(tasks.assigneeId, assigneeId),
      ne(tasks.status, 'done'),
    );
    if ((await scope.db.$count(tasks, isStillOpen)) > 0) return null;
    await scope.db.insert(tasks).values({
      ...values,
      resumeId: resume.id,
      creatorId: authorId,
      deadline: dueInDays === null ? null : addDays(tehranToday(), dueInDays),
      notes: [],
    });
    const names = [title, fullName(await findMember(scope, assigneeId))];
    await recordHistory(scope, [resume.id], 'taskGiven', { names });
    const ruleName = rule.name;
    await notifyMembers(scope, [assigneeId], {
      event: 'taskGiven',
      occasion: `${occasion}:task`,
      resumeId: resume.id,
      url: '/task/employee',
      text: (i18n) => i18n._(msg`The rule “${ruleName}” gave you the task “${title}”`),
    });
    return null;
  },
};

export const checklist: Action<'checklist'> = {
  rights: () => ['resumes.comment'],
  faultOf: (scope, { checklistId }) => deletionAmong(scope, checklists, [checklistId]),
  async perform(scope, { checklistId }, { resume }) {
    const isAttached = and(
      eq(attachedChecklists.resumeId, resume.id),
      eq(attachedChecklists.checklistId, checklistId),
    );
    if ((await scope.db.$count(attachedChecklists, isAttached)) > 0) return null;
    const { name } = await findEntry(scope, checklists, checklistId);
    await scope.db.insert(attachedChecklists).values({ resumeId: resume.id, checklistId });
    await recordHistory(scope, [resume.id], 'checklistAttached', { names: [name] });
    return null;
  },
};
