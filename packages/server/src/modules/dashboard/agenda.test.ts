import { addDays, fromTehranTime, tehranToday } from '@jazb/core';
import { assignResumes } from '@jazb/core/contract/bulk';
import { getAgenda } from '@jazb/core/contract/dashboard';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { createTask } from '@jazb/core/contract/tasks';
import { expect, test } from 'vitest';
import {
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResumes,
  picking,
  teamOf,
} from '../../testing/factories';
import { newInterview } from '../../testing/interviews';
import { query } from '../../testing/server';

test("the agenda holds a member's own work of this Tehran day, in their own jobs", async () => {
  const senior = await newCompany();
  const member = await newMember(senior, ['jobs.view', 'resumes.view', 'resumes.move']);
  const [job, otherJob] = [await newJob(senior, { users: teamOf(member) }), await newJob(senior)];
  const people = (count) => Array.from({ length: count }, () => newPerson());
  const [fresh, old, older, archived, hired] = await newResumes(senior, job, people(5));
  const [elsewhere] = await newResumes(senior, otherJob, people(1));
  for (const [id, hours] of [
    [fresh, 167],
    [old, 169],
    [older, 900],
    [archived, 900],
    [hired, 900],
    [elsewhere, 900],
  ]) {
    await query`update resumes set moved_at = now() - ${hours} * interval '1 hour' where id = ${id}`;
  }
  await senior.call(assignResumes, { ...picking(fresh, archived), assigneeId: member.userId });
  await query`update resumes set archived_at = now() where id = ${archived}`;
  await query`update resumes set step_id = ${job.steps.find(({ kind }) => kind === 'hired').id} where id = ${hired}`;

  const today = tehranToday();
  const meet = async (resumeId, interviewer, date, time) => {
    const { id } = await newInterview(senior, resumeId, { interviewerIds: [interviewer.userId] });
    await query`update interviews set starts_at = ${fromTehranTime({ date, time }).toISOString()} where id = ${id}`;
    return id;
  };
  const late = await meet(fresh, member, today, '23:30');
  const early = await meet(old, member, today, '00:10');
  const next = await meet(older, member, addDays(today, 1), '00:10');
  await meet(hired, senior, today, '10:00');
  for (const [title, days, { userId }] of [
    ['today', 0, member],
    ['late', -3, member],
    ['soon', 1, member],
    ['theirs', 0, senior],
  ]) {
    const { id } = await senior.call(createTask, { title, type: 'other', assigneeId: userId });
    await query`update tasks set deadline = ${addDays(today, days)} where id = ${id}`;
  }

  expect(await member.call(getAgenda, {})).toMatchObject({
    interviews: { total: 2, data: [{ id: early }, { id: late }] },
    upcoming: { total: 1, data: [{ id: next }] },
    tasks: { total: 2, data: [{ title: 'late' }, { title: 'today', deadline: today }] },
    assigned: { total: 1, data: [{ resumeId: fresh }] },
    stuck: { total: 2, data: [{ resumeId: older }, { resumeId: old }] },
  });
  expect((await senior.call(getAgenda, {})).stuck.total).toBe(3);
  await senior.call(setJobStatus, { id: otherJob.id, isActive: false });
  expect((await senior.call(getAgenda, {})).stuck.total).toBe(2);
  expect((await (await newMember(senior, [])).call(getAgenda, {})).stuck.total).toBe(0);
});
