import { tehranToday } from '@jazb/core';
import { withdrawApplication } from '@jazb/core/contract/application-status';
import { createHoliday, deleteHoliday, updateHoliday } from '@jazb/core/contract/holidays';
import {
  cancelInterview,
  listResumeInterviews,
  updateInterview,
} from '@jazb/core/contract/interviews';
import { removeMember } from '@jazb/core/contract/members';
import { moveResume } from '@jazb/core/contract/pipeline';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import * as api from '@jazb/core/contract/self-scheduling';
import { expect, test } from 'vitest';
import {
  fieldsOf,
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResumes,
  rejection,
  tokenSentTo,
} from '../../testing/factories';
import {
  arrangement,
  at,
  begin,
  newInterview,
  newSchedulingLink,
  offeredHours,
  propertiesOf,
} from '../../testing/interviews';
import { anyone, clientOf, origin, query, queueIsIdle, services } from '../../testing/server';
import { newStatusLink, saveStatusLinks } from '../application-status/status-links';

async function scene(extra = {}) {
  const senior = await newCompany();
  const job = await newJob(senior);
  const person = newPerson();
  const [id, otherId] = await newResumes(senior, job, [person, {}]);
  const interviewer = await newMember(senior, ['resumes.view']);
  const link = await newSchedulingLink(senior, id, { ...arrangement(interviewer), ...extra });
  const { token } = link;
  return {
    ...{ senior, job, person, id, otherId, interviewer, link, token },
    open: () => anyone.attempt(api.getSchedule, { token }),
    pick: (time) => anyone.attempt(api.pickSlot, { token, startsAt: at(time) }),
    interviews: async () => (await senior.call(listResumeInterviews, { id })).data,
  };
}

test('a candidate picks, changes and cancels, and learns nothing of the team', async () => {
  const secrets = { note: 'بودجه', meetingUrl: 'https://meet.example.com/room' };
  const { senior, person, id, token, open, pick, interviews } = await scene({
    channel: 'both',
    ...secrets,
  });
  expect(await tokenSentTo(person.mobile)).toBe(token);
  const offered = await open();
  expect(offered).toMatchObject({ booking: null, isOnline: true, place: 'ونک', canCancel: false });
  expect(offered.slots).toEqual([at('09:00'), at('10:00'), at('11:00')]);
  expect(JSON.stringify(offered)).not.toMatch(/بودجه|meet\.example|همکار|فرهمندی/);
  expect((await pick('09:30')).code).toBe(409);

  expect([(await pick('10:00')).code, (await pick('10:00')).code]).toEqual([204, 204]);
  expect((await senior.call(api.listSchedulingLinks, { id })).data).toEqual([]);
  await pick('11:00');
  expect(await open()).toMatchObject({
    booking: { startsAt: at('11:00'), meetingUrl: secrets.meetingUrl },
    slots: [at('09:00'), at('10:00')],
  });
  expect(await interviews()).toMatchObject([{ isSelfScheduled: true, note: 'بودجه' }]);
  expect(await tokenSentTo(person.mobile)).toBe(token);
  const file = await fetch(origin + api.readBookingCalendar.path.replace('{token}', token));
  expect(propertiesOf(await file.text())).toMatchObject({ DTSTART: '20400410T073000Z' });

  await anyone.call(api.cancelBooking, { token, reason: 'در سفرم' });
  expect(await interviews()).toMatchObject([{ status: 'cancelled', reason: 'در سفرم' }]);
  expect((await open()).slots).toHaveLength(3);
  expect((await senior.call(api.listSchedulingLinks, { id })).data).toMatchObject([
    { freeSlotCount: 3 },
  ]);
  const methods = (await messagesTo(person.email)).map(
    ({ calendar }) => calendar && propertiesOf(calendar).METHOD,
  );
  expect(methods).toEqual(['CANCEL', 'REQUEST', 'REQUEST', null]);
  const { history } = await senior.call(getResume, { id });
  expect(history.slice(0, 4).map(({ type }) => type)).toEqual([
    'interviewDeclined',
    'interviewPicked',
    'interviewPicked',
    'schedulingLinkMade',
  ]);
  expect(
    await query`select 1 from notifications where user_id = ${senior.userId} and event = 'slotPicked'`,
  ).toHaveLength(3);
});

test("slots leave out Fridays, holidays, interviewers' interviews and the next hours", async () => {
  const { senior, id, otherId, interviewer } = await scene();
  const slots = async (extra) => {
    const offer = { id, ...arrangement(senior, interviewer), ...offeredHours, ...extra };
    return (await senior.call(api.listFreeSlots, offer)).data;
  };
  const daysOf = async (firstDay, lastDay, extra = {}) =>
    (await slots({ firstDay, lastDay, closesAt: '۱۰:۵۹', ...extra })).map((s) => s.slice(5, 10));

  await newInterview(senior, otherId, { startsAt: at('09:30'), ...arrangement(interviewer) });
  expect(await slots()).toEqual([at('11:00')]);
  expect(await slots({ minutes: 30 })).toEqual(
    ['09:00', '10:30', '11:00', '11:30'].map((t) => at(t)),
  );
  expect(await daysOf('2040-04-11', '2040-04-14')).toEqual(['04-11', '04-12', '04-14']);
  expect(await daysOf('2040-04-11', '2040-04-14', { skipsThursdays: true })).toEqual([
    '04-11',
    '04-14',
  ]);
  // 28 Esfand 1418 to 5 Farvardin: oil day and Nowruz are closed in every year.
  expect(await daysOf('2040-03-18', '2040-03-24')).toEqual(['03-18', '03-24']);

  const holiday = { name: 'عید فطر', date: '2040-04-11', days: 2, isYearly: false };
  const { id: holidayId } = await senior.call(createHoliday, holiday);
  expect(await daysOf('2040-04-11', '2040-04-14')).toEqual(['04-14']);
  expect(await daysOf('2041-04-11', '2041-04-11')).toEqual(['04-11']);
  await senior.call(updateHoliday, { ...holiday, id: holidayId, days: 1 });
  expect(await daysOf('2040-04-11', '2040-04-12')).toEqual(['04-12']);
  await senior.call(deleteHoliday, { id: holidayId });
  expect(await daysOf('2040-04-11', '2040-04-11')).toEqual(['04-11']);

  const earliest = new Date(Date.now() + 3 * 3_600_000).toISOString();
  const today = {
    firstDay: tehranToday(),
    lastDay: tehranToday(),
    opensAt: '0',
    closesAt: '23:59',
  };
  expect((await slots(today)).filter((slot) => slot < earliest)).toEqual([]);

  const errorsOf = (extra) => newSchedulingLink(senior, id, extra).catch(({ errors }) => errors);
  expect(await errorsOf({ firstDay: '2040-04-13', lastDay: '2040-04-13' })).toEqual({
    lastDay: 'No slot is free in these days and hours',
  });
  expect(await errorsOf({ closesAt: '8' })).toHaveProperty('closesAt');
  expect(await errorsOf({ opensAt: '25:00' })).toHaveProperty('opensAt');
});

test('of candidates in different jobs who race for overlapping slots, one wins', async () => {
  const { senior, interviewer } = await scene();
  const picks = [];
  for (const time of ['09:00', '09:00', '09:00', '09:15', '09:30', '09:45']) {
    const [id] = await newResumes(senior, await newJob(senior), [{}]);
    const offer = { ...arrangement(interviewer), opensAt: time };
    picks.push({ token: (await newSchedulingLink(senior, id, offer)).token, startsAt: at(time) });
  }
  const answers = await Promise.all(picks.map((pick) => anyone.attempt(api.pickSlot, pick)));
  expect(answers.map(({ code }) => code).sort()).toEqual([204, 409, 409, 409, 409, 409]);
});

test('one link makes one interview, and only so many changes', async () => {
  const { pick, open, interviews } = await scene();
  await Promise.all(['09:00', '10:00'].map(pick));
  expect(await interviews()).toHaveLength(1);
  for (const time of ['11:00', '09:00', '11:00', '09:00'])
    expect((await pick(time)).code).toBe(204);
  expect((await pick('10:00')).message).toMatch(/contact the company/);
  expect(await open()).toMatchObject({ slots: [], canCancel: true });
});

test("a member's change shows on the link, and their cancellation ends it", async () => {
  const { senior, otherId, open, pick, interviews } = await scene();
  await pick('09:00');
  const [{ id }] = await interviews();
  await newInterview(senior, otherId, { startsAt: at('09:00'), minutes: 90 });
  await senior.call(updateInterview, { id, ...arrangement(senior), startsAt: at('15:00') });
  expect(await open()).toMatchObject({ booking: { startsAt: at('15:00') }, slots: [at('11:00')] });
  await senior.call(cancelInterview, { id });
  expect([(await open()).code, (await pick('11:00')).code]).toEqual([410, 410]);
});

test('a link ends when it is replaced, stopped or past, and pauses in the archive', async () => {
  const { senior, job, id, open } = await scene();
  await senior.call(moveResume, { id, ...(await rejection(senior)) });
  expect((await open()).code).toBe(410);
  await senior.call(moveResume, { id, newStepId: job.steps[0].id });
  expect((await open()).code).toBe(200);

  const codeOf = async ({ token }) => (await anyone.attempt(api.getSchedule, { token })).code;
  const second = await newSchedulingLink(senior, id);
  expect([(await open()).code, await codeOf(second)]).toEqual([410, 200]);
  await senior.call(api.revokeSchedulingLink, second);
  expect([await codeOf(second), await codeOf({ token: 'unknown' })]).toEqual([410, 404]);

  const third = await newSchedulingLink(senior, id);
  await anyone.call(api.pickSlot, { token: third.token, startsAt: at('09:00') });
  await begin((await senior.call(listResumeInterviews, { id })).data[0].id);
  expect((await anyone.attempt(api.cancelBooking, { token: third.token })).code).toBe(410);
});

test("a waiting link passes to a removed interviewer's successor, and a withdrawal frees its slot", async () => {
  const { senior, id, interviewer, open, pick, interviews } = await scene();
  await senior.call(removeMember, { id: interviewer.userId, successorId: senior.userId });
  await pick('09:00');
  expect(await interviews()).toMatchObject([{ interviewers: [{ id: senior.userId }] }]);

  const status = newStatusLink(services.settings, id);
  await services.database.asCompany(senior.companyId, (scope) => saveStatusLinks(scope, [status]));
  await anyone.call(withdrawApplication, { token: status.url.split('/').at(-1) });
  await queueIsIdle();
  expect(await interviews()).toMatchObject([{ status: 'cancelled' }]);
  expect((await open()).code).toBe(410);
});

test('someone who applied in English is invited, and told of their interview, in English', async () => {
  const senior = await newCompany();
  const job = await newJob(senior, { fields: fieldsOf({}) });
  const person = newPerson();
  await clientOf('', 'en').call(applyToJob, { ...person, id: job.id });
  const [{ id }] = (await senior.call(listResumes, { jobId: job.id })).data;
  const interviewer = await newMember(senior, ['resumes.view']);
  const terms = { ...arrangement(interviewer), channel: 'sms' };
  const { token } = await newSchedulingLink(senior, id, terms);
  await anyone.call(api.pickSlot, { token, startsAt: at('10:00') });

  const texts = (await messagesTo(person.mobile)).map(({ text }) => text);
  expect(texts).toHaveLength(2);
  expect(texts).toContainEqual(expect.stringMatching(/Pick a time here:\n\S+\?lang=en$/));
  expect(texts).toContainEqual(expect.stringMatching(/ at 10:00\.\nPlace: ونک\n.*\?lang=en$/s));
  const file = await fetch(origin + api.readBookingCalendar.path.replace('{token}', token));
  expect(propertiesOf(await file.text()).SUMMARY).toMatch(/^Interview with /);
});
