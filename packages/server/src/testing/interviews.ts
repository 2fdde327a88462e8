import { fromTehranTime } from '@jazb/core';
import { createInterview } from '@jazb/core/contract/interviews';
import { createSchedulingLink } from '@jazb/core/contract/self-scheduling';
import { query, queueIsIdle } from './server';

/** 22 Farvardin 1419, a Tuesday. */
export const workday = '2040-04-10';

export function at(time, date = workday) {
  return fromTehranTime({ date, time }).toISOString();
}

export function arrangement(...interviewers) {
  return { interviewerIds: interviewers.map(({ userId }) => userId), minutes: 60, place: 'ونک' };
}

export function newInterview(member, id, extra = {}) {
  return member.call(createInterview, {
    id,
    startsAt: at('10:00'),
    ...arrangement(member),
    ...extra,
  });
}

export const offeredHours = { firstDay: workday, lastDay: workday, opensAt: '9', closesAt: '12' };

export async function newSchedulingLink(member, id, extra = {}) {
  const input = { id, ...arrangement(member), ...offeredHours, ...extra };
  const link = await member.call(createSchedulingLink, input);
  return { ...link, token: link.url.split('/').at(-1) };
}

/** As if its time had come and gone. */
export async function begin(id) {
  await query`update interviews set starts_at = now() - interval '2 hours', ends_at = now() - interval '1 hour' where id = ${id}`;
}

/** Runs an interview's delayed tasks of this name now, and returns when they were due. */
export async function runEarly(task, interviewId) {
  await queueIsIdle();
  const due = await query`
    update pgboss.job as job set start_after = now() from pgboss.job as was
    where was.id = job.id and job.state = 'created' and job.data ->> 'task' = ${task}
      and (job.data -> 'payload' ->> 'interviewId')::integer = ${interviewId}
    returning extract(epoch from was.start_after)::float8 as seconds`;
  await queueIsIdle();
  return due.map(({ seconds }) => new Date(Math.round(seconds * 1000)).toISOString()).sort();
}

/** The properties of a calendar with one event, unfolded and without their parameters. */
export function propertiesOf(calendar) {
  const lines = calendar.replaceAll('\r\n ', '').trim().split('\r\n');
  return Object.fromEntries(lines.map((line) => /^([\w-]+)[^:]*:(.*)$/.exec(line).slice(1)));
}
