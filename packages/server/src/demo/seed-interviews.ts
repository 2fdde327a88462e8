// Interviews behind and ahead, and a link on which a candidate has yet to pick a time.

import { addDays, fromTehranTime, type IsoDate, tehranToday } from '@jazb/core';
import { holidayOn, isFriday } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import { departments } from '../modules/departments/tables';
import { holidays } from '../modules/holidays/tables';
import { createInterview } from '../modules/interviews/change-interviews';
import { interviews } from '../modules/interviews/tables';
import { endOf } from '../modules/interviews/times';
import { jobs } from '../modules/jobs/tables';
import { createSchedulingLink } from '../modules/self-scheduling/links';
import { resumesAt } from './seed-review';
import type { DemoTeam } from './seed-team';

const office = { place: 'میدان ونک، خیابان نمونه، پلاک ۱۲، طبقه سوم', meetingUrl: null };
const online = { place: null, meetingUrl: 'https://meet.example.com/aban' };

/** Working days from today, and the time of day. */
const ahead = [
  [1, '09:30'],
  [1, '11:00'],
  [1, '14:00'],
  [2, '10:00'],
  [2, '10:30'],
  [3, '13:30'],
  [4, '09:00'],
  [4, '15:00'],
  [7, '11:00'],
] as const;
const behind = [
  [-1, '10:00', 'scheduled'],
  [-2, '14:00', 'held'],
  [-2, '11:00', 'noShow'],
  [-4, '09:30', 'held'],
  [-6, '13:00', 'held'],
] as const;

export async function seedInterviews({ as }: DemoTeam): Promise<void> {
  const { hr } = as;
  const closures = await hr.db.select().from(holidays);
  function workday(count: number): IsoDate {
    let day = tehranToday();
    for (let left = Math.abs(count); left > 0; ) {
      day = addDays(day, Math.sign(count));
      if (!isFriday(day) && !holidayOn(closures, day)) left--;
    }
    return day;
  }
  const heads = await hr.db
    .select({ jobId: jobs.id, id: departments.headId })
    .from(jobs)
    .innerJoin(departments, eq(departments.id, jobs.departmentId));
  /** The head of the job's department, and one other. */
  function panelOf({ jobId }: { jobId: number }, index: number): number[] {
    const headId = heads.find((head) => head.jobId === jobId)?.id ?? hr.member.id;
    const isTechnical = headId === as.manager.member.id;
    const other = isTechnical ? as.interviewer : index % 2 ? as.senior : as.recruiter;
    return [headId, other.member.id];
  }
  const arrangement = (index: number): typeof office | typeof online =>
    index % 4 === 2 ? online : office;

  const shortlisted = [
    ...(await resumesAt(hr, 'interview')),
    ...(await resumesAt(hr, 'screening')),
  ];
  for (const [index, [days, time]] of ahead.entries()) {
    const resume = shortlisted[index];
    if (!resume) break;
    await createInterview(hr, {
      id: resume.id,
      startsAt: fromTehranTime({ date: workday(days), time }),
      minutes: index % 2 ? 45 : 60,
      interviewerIds: panelOf(resume, index),
      note: index % 3 ? null : 'درباره آخرین پروژه و دلیل تغییر شغلش بپرسید.',
      channel: 'email',
      ...arrangement(index),
    });
  }

  const seen = [...(await resumesAt(hr, 'offer')), ...shortlisted];
  for (const [index, [days, time, status]] of behind.entries()) {
    const resume = seen[(index + 2) % seen.length];
    if (!resume) break;
    const startsAt = fromTehranTime({ date: workday(days), time });
    await hr.db.insert(interviews).values({
      resumeId: resume.id,
      organiserId: hr.member.id,
      interviewerIds: panelOf(resume, index),
      startsAt,
      endsAt: endOf(startsAt, 60),
      minutes: 60,
      status,
      ...arrangement(index),
    });
  }

  const invited = shortlisted[ahead.length];
  if (!invited) return;
  await createSchedulingLink(hr, {
    id: invited.id,
    interviewerIds: panelOf(invited, 0),
    minutes: 45,
    firstDay: workday(1),
    lastDay: workday(10),
    opensAt: '09:00',
    closesAt: '16:00',
    skipsThursdays: true,
    note: null,
    channel: 'both',
    ...office,
  });
}
