import { getAgenda } from '@jazb/core/contract/dashboard';
import { mergeCandidates } from '@jazb/core/contract/duplicates';
import { getFileLink } from '@jazb/core/contract/files';
import { listHolidays } from '@jazb/core/contract/holidays';
import * as api from '@jazb/core/contract/interviews';
import { getJob } from '@jazb/core/contract/jobs';
import { getOpenWork, removeMember } from '@jazb/core/contract/members';
import { createMessagePattern } from '@jazb/core/contract/message-patterns';
import { listMessages, resendMessage, sendPatternToGroup } from '@jazb/core/contract/messages';
import { addNote, listResumeReaders } from '@jazb/core/contract/notes';
import { getBoard, moveResume } from '@jazb/core/contract/pipeline';
import { eraseCandidate, getCandidateExportLink } from '@jazb/core/contract/privacy';
import { changeResumeJob, deleteResume, getResume, listResumes } from '@jazb/core/contract/resumes';
import { saveScore } from '@jazb/core/contract/scores';
import { listScoringCards } from '@jazb/core/contract/scoring-cards';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
  rejection,
  rejectWithMessage,
  teamOf,
} from '../../testing/factories';
import {
  arrangement,
  at,
  begin,
  newInterview,
  propertiesOf,
  runEarly,
  workday,
} from '../../testing/interviews';
import { origin, query, queueIsIdle, services } from '../../testing/server';
import { addEntries, lockWallet } from '../wallet/ledger';

const nextDay = '2040-04-11';
const days = { firstDay: workday, lastDay: nextDay };

async function newColleague(senior, rights = ['jobs.view', 'resumes.view', 'resumes.comment']) {
  const member = await newMember(senior, rights);
  const [{ email }] = await query`select email from users where id = ${member.userId}`;
  return { ...member, email };
}

async function scene() {
  const senior = await newCompany();
  const job = await newJob(senior);
  const resume = await newResume(senior, job, newPerson({ firstName: 'ترانه' }));
  // The tests' client speaks English, and this candidate is to be written to in Persian.
  await query`update resumes set locale = 'fa' where id = ${resume.id}`;
  const interviewer = await newColleague(senior);
  const details = { startsAt: at('10:00'), ...arrangement(interviewer), channel: 'both' };
  const { id } = await newInterview(senior, resume.id, { ...details, note: 'بودجه محدود است' });
  const interviewsOf = async ({ id } = resume) =>
    (await senior.call(api.listResumeInterviews, { id })).data;
  return { senior, job, resume, interviewer, details, id, interviewsOf };
}

/** Oldest first. */
async function invitationsTo({ email }) {
  const mails = (await messagesTo(email)).filter(({ calendar }) => calendar).reverse();
  return mails.map(({ calendar }) => propertiesOf(calendar));
}

async function textsTo(recipient, containing) {
  return (await messagesTo(recipient))
    .map(({ text }) => text)
    .filter((t) => t.includes(containing));
}

test('invitations keep one UID, rise in sequence, and cancel for whoever is dropped', async () => {
  const { senior, resume, interviewer, details, id } = await scene();
  const other = await newColleague(senior);
  const later = { ...details, id, startsAt: at('14:30') };
  await senior.call(api.updateInterview, { ...later, ...arrangement(interviewer, other) });
  await senior.call(api.updateInterview, { ...later, ...arrangement(other) });
  await senior.call(api.cancelInterview, { id, reason: 'سفر کاری', channel: 'both' });

  const [first, second, theirs] = [
    await invitationsTo(interviewer),
    await invitationsTo(other),
    await invitationsTo(resume),
  ];
  const brief = (list) => list.map((e) => [e.METHOD, e.SEQUENCE, e.DTSTART, e.STATUS].join(' '));
  expect(brief(first)).toEqual([
    'REQUEST 0 20400410T063000Z CONFIRMED',
    'REQUEST 1 20400410T110000Z CONFIRMED',
    'CANCEL 2 20400410T110000Z ',
  ]);
  expect(brief(second)).toEqual([
    'REQUEST 1 20400410T110000Z CONFIRMED',
    'CANCEL 3 20400410T110000Z CANCELLED',
  ]);
  // A change of interviewers is not the candidate's concern.
  expect(theirs.map(({ SEQUENCE }) => SEQUENCE)).toEqual(['0', '1', '3']);
  expect(new Set([...first, ...second, ...theirs].map(({ UID }) => UID)).size).toBe(1);
  expect(theirs[0]).toMatchObject({ DTEND: '20400410T073000Z', LOCATION: 'ونک' });
  expect(theirs[0].ATTENDEE.toLowerCase()).toBe(`mailto:${resume.email}`);

  expect(await textsTo(resume.mobile, 'سه‌شنبه ۲۲ فروردین ۱۴۱۹ ساعت ۱۴:۳۰')).toHaveLength(2);
  expect(await textsTo(resume.mobile, 'سفر کاری')).toHaveLength(1);
  const all = JSON.stringify([await messagesTo(resume.email), theirs]);
  for (const secret of ['بودجه', 'همکار', interviewer.email]) expect(all).not.toContain(secret);

  const { history, interviewAt } = await senior.call(getResume, resume);
  expect(interviewAt).toBeNull();
  expect(history.slice(0, 4).map(({ type }) => type)).toEqual([
    'interviewCancelled',
    'interviewChanged',
    'interviewChanged',
    'interviewSet',
  ]);
  expect((await senior.attempt(api.updateInterview, later)).code).toBe(409);
});

test('typed text stays text in an invitation, which folds at 75 octets', async () => {
  const { senior, resume, details, id } = await scene();
  const place = `{statusLink} ونک، پلاک ۲; طبقه سوم, ${'خیابان '.repeat(12)}پایان`;
  await senior.call(api.updateInterview, { ...details, id, place });
  const [{ calendar, text }] = await messagesTo(resume.email);
  expect(text).toContain(place);
  expect(propertiesOf(calendar).LOCATION).toBe(place.replace(/[;,]/g, '\\$&'));
  const lengths = calendar.split('\r\n').map((line) => Buffer.byteLength(line));
  expect(Math.max(...lengths)).toBeLessThanOrEqual(75);
  expect(calendar).toMatch(/END:VCALENDAR\r\n$/);
});

test('an interview needs a coming time, a venue, and interviewers who may see resumes', async () => {
  const { senior, resume, details, id } = await scene();
  const errorsOf = async (extra) =>
    (await senior.attempt(api.createInterview, { id: resume.id, ...details, ...extra })).errors;
  expect(await errorsOf({ startsAt: '2020-01-01T08:00:00Z' })).toHaveProperty('startsAt');
  expect(await errorsOf({ place: ' ' })).toHaveProperty('place');
  expect(await errorsOf({ meetingUrl: 'not a link' })).toHaveProperty('meetingUrl');
  expect(await errorsOf({ interviewerIds: [] })).toHaveProperty('interviewerIds');
  expect(await errorsOf(arrangement(await newMember(senior, ['jobs.view'])))).toEqual({
    interviewerIds: 'همکار فرهمندی cannot interview, because their role may not see resumes',
  });
  expect((await senior.attempt(api.recordOutcome, { id, status: 'held' })).code).toBe(409);
  const year = { ...days, lastDay: '2041-04-10' };
  expect((await senior.attempt(api.listInterviews, year)).errors).toHaveProperty('lastDay');
});

test("an outside interviewer opens that resume, and nothing else of the job's", async () => {
  const { senior, job, resume, interviewer, id } = await scene();
  const [otherId] = await newResumes(senior, job, [{}]);
  await newInterview(senior, otherId);
  const codeOf = async (operation, input) => (await interviewer.attempt(operation, input)).code;

  const seen = await interviewer.call(getResume, resume);
  expect(seen).toMatchObject({ interviewAt: at('10:00'), steps: [{ id: resume.stepId }] });
  const allowed = Object.keys(seen.permissions).filter((key) => seen.permissions[key]);
  expect(allowed).toEqual(['canComment']);
  expect(await codeOf(getFileLink, { id: resume.files[0].id })).toBe(200);
  expect(await codeOf(addNote, { id: resume.id, text: 'خوب' })).toBe(200);
  expect((await interviewer.call(api.listInterviews, days)).data).toMatchObject([
    { id, canChange: false },
  ]);
  const mention = async (id) =>
    (await senior.attempt(addNote, { id, text: 'ببینید', mentionIds: [interviewer.userId] })).code;
  expect([await mention(resume.id), await mention(otherId)]).toEqual([200, 422]);
  expect(await senior.call(listResumeReaders, resume)).toMatchObject({
    data: [{ id: senior.userId }],
    interviewers: [{ id: interviewer.userId }],
  });
  expect((await interviewer.call(listResumes)).data).toEqual([]);
  expect(await codeOf(getResume, { id: otherId })).toBe(403);
  expect(await codeOf(getBoard, job)).toBe(403);
  expect(await codeOf(getJob, job)).toBe(403);

  // Rights that the role holds for its own jobs do not come along.
  const manager = await newColleague(senior, ['resumes.view', 'resumes.move', 'interviews.manage']);
  const own = await newInterview(senior, resume.id, arrangement(manager));
  expect((await manager.attempt(api.cancelInterview, { id: own.id })).code).toBe(403);
  const move = { id: resume.id, newStepId: job.steps[1].id };
  expect((await manager.attempt(moveResume, move)).code).toBe(403);

  await senior.call(api.cancelInterview, { id });
  expect(await codeOf(getResume, resume)).toBe(403);
  expect(await codeOf(getFileLink, { id: resume.files[0].id })).toBe(403);
});

test('a clash names who is busy, spares a touching interview, and stops nothing', async () => {
  const { senior, job, resume, interviewer, id } = await scene();
  const [otherId] = await newResumes(senior, job, [{}]);
  const clashes = async (id, time, member, exceptId = null) => {
    const input = { id, startsAt: at(time), ...arrangement(member), exceptId };
    return (await senior.call(api.listClashes, input)).data.map(({ names }) => names);
  };
  expect(await clashes(otherId, '10:59', interviewer)).toEqual([['همکار فرهمندی']]);
  expect(await clashes(otherId, '11:00', interviewer)).toEqual([]);
  expect(await clashes(otherId, '09:00', interviewer)).toEqual([]);
  expect(await clashes(otherId, '10:00', senior)).toEqual([]);
  expect(await clashes(resume.id, '10:00', senior)).toEqual([['ترانه فرهمندی']]);
  expect(await clashes(resume.id, '10:00', interviewer, id)).toEqual([]);

  await newInterview(senior, otherId, { startsAt: at('10:30'), ...arrangement(interviewer) });
  // Just after midnight in Tehran, while it is still the day before in UTC.
  await newInterview(senior, otherId, { startsAt: at('00:15', nextDay) });
  const listed = async (input) =>
    (await senior.call(api.listInterviews, input)).data.map(({ hasClash }) => hasClash);
  expect(await listed({ ...days, lastDay: workday })).toEqual([true, true]);
  expect(await listed({ ...days, interviewerId: senior.userId })).toEqual([false]);
});

test('reminders go once, and only for the time that stands', async () => {
  const { senior, resume, interviewer, details, id } = await scene();
  await senior.call(api.updateInterview, { ...details, id, startsAt: at('15:00') });
  await senior.call(api.updateInterview, { ...details, id, startsAt: at('15:00'), place: 'کرج' });
  expect(await runEarly('remind-candidate-of-interview', id)).toEqual(
    ['10:00', '15:00', '15:00'].map((time) => at(time, '2040-04-09')),
  );
  expect(await textsTo(resume.mobile, 'یادآوری')).toEqual([expect.stringMatching(/۱۵:۰۰.*کرج/s)]);
  expect((await runEarly('remind-interviewers', id)).at(-1)).toBe(at('14:00'));
  expect(
    await query`select 1 from notifications where user_id = ${interviewer.userId} and event = 'interviewSoon'`,
  ).toHaveLength(1);
});

test('interviewers record the outcome, and those who have not scored are reminded', async () => {
  const { senior, resume, interviewer, details, id, interviewsOf } = await scene();
  const [idle, outsider] = [await newColleague(senior), await newColleague(senior)];
  await senior.call(api.updateInterview, { ...details, id, ...arrangement(interviewer, idle) });
  await newInterview(senior, resume.id, { startsAt: at('16:00'), ...arrangement(outsider) });
  await begin(id);
  await query`update pgboss.job set data = jsonb_set(data, '{payload}', data -> 'payload' ||
    (select jsonb_build_object('startsAt', starts_at, 'endsAt', ends_at) from interviews where id = ${id}))
    where data ->> 'task' = 'remind-of-scores' and (data -> 'payload' ->> 'interviewId')::integer = ${id}`;

  expect((await outsider.attempt(api.recordOutcome, { id, status: 'held' })).code).toBe(403);
  await interviewer.call(api.recordOutcome, { id, status: 'noShow' });
  const owing = async () => (await interviewsOf())[1].interviewers.map((each) => each.owesScore);
  expect(await owing()).toEqual([false, false]);
  await interviewer.call(api.recordOutcome, { id, status: 'held' });
  const [card] = (await senior.call(listScoringCards)).data;
  const items = card.competencies.map(({ competencyId }) => ({ competencyId, score: 15 }));
  await interviewer.call(saveScore, { id: resume.id, cardId: card.id, items });
  expect(await owing()).toEqual([false, true]);

  expect(await runEarly('remind-of-scores', id)).toEqual([at('13:00')]);
  expect(await textsTo(idle.email, 'tab=scores')).toHaveLength(1);
  await senior.call(api.remindToScore, { id });
  expect(await textsTo(idle.email, 'tab=scores')).toHaveLength(1);
  expect(await textsTo(interviewer.email, 'tab=scores')).toEqual([]);
});

test("a day moves whole within the caller's jobs, or not at all when the wallet is short", async () => {
  const { senior, interviewer, interviewsOf } = await scene();
  const recruiter = await newColleague(senior, ['resumes.view', 'interviews.manage']);
  const job = await newJob(senior, { users: teamOf(recruiter) });
  const people = [newPerson(), newPerson({ firstName: 'آرش', email: null }), newPerson()];
  const ids = await newResumes(senior, job, people);
  const panel = arrangement(interviewer);
  await newInterview(senior, ids[0], { startsAt: at('08:00'), ...panel });
  await newInterview(senior, ids[1], { startsAt: at('13:00'), ...panel });
  await newInterview(senior, ids[2], { startsAt: at('13:30', nextDay), ...panel });
  const online = await newInterview(senior, ids[2], { startsAt: at('17:00'), ...panel });
  const input = { fromDay: workday, toDay: nextDay, exceptIds: [online.id], closesDay: true };
  const timesOf = async () =>
    (await recruiter.call(api.listInterviews, days)).data.map(({ startsAt }) => startsAt);
  const before = await timesOf();

  await emptyWallet(senior);
  const refusal = await recruiter.attempt(api.moveInterviewDay, { ...input, channel: 'sms' });
  expect(refusal.message).toMatch(/wallet/i);
  const past = await recruiter.attempt(api.moveInterviewDay, { ...input, toDay: '2020-01-01' });
  expect(past.errors).toHaveProperty('toDay');
  expect(await timesOf()).toEqual(before);

  const told = { ...input, channel: 'email', reason: 'آلودگی هوا' };
  expect(await recruiter.call(api.moveInterviewDay, told)).toMatchObject({
    moved: 2,
    outOfReach: 1,
    clashes: 1,
    untoldNames: ['آرش فرهمندی'],
  });
  expect(await timesOf()).toEqual([
    at('17:00'),
    ...['08:00', '13:00', '13:30'].map((time) => at(time, nextDay)),
  ]);
  expect((await interviewsOf())[0].startsAt).toBe(at('10:00'));
  expect(await textsTo(people[0].email, 'آلودگی هوا')).toHaveLength(1);
  expect(await textsTo(interviewer.email, 'آلودگی هوا')).toHaveLength(2);
  expect((await senior.call(listHolidays)).data.at(-1)).toMatchObject({ date: workday, days: 1 });
});

test('a rejection cancels a coming interview, unless it is undone first', async () => {
  const { senior, resume, interviewer, id, interviewsOf } = await scene();
  await senior.call(moveResume, { id: resume.id, ...(await rejection(senior)) });
  expect((await interviewsOf())[0].isLapsing).toBe(true);
  await runEarly('remind-candidate-of-interview', id);
  expect(await textsTo(resume.mobile, 'یادآوری')).toEqual([]);
  await senior.call(moveResume, { id: resume.id, newStepId: resume.stepId });
  expect(await runEarly('cancel-lapsed-interview', id)).toHaveLength(1);
  expect((await interviewsOf())[0]).toMatchObject({ status: 'scheduled', isLapsing: false });

  await rejectWithMessage(senior, resume, { delayMinutes: 60 });
  const { movedAt } = await senior.call(getResume, resume);
  const [due] = await runEarly('cancel-lapsed-interview', id);
  expect(Date.parse(due) - Date.parse(movedAt)).toBe(3_600_000);
  expect((await interviewsOf())[0].status).toBe('cancelled');
  for (const person of [resume, interviewer]) {
    expect((await invitationsTo(person)).at(-1).METHOD).toBe('CANCEL');
  }
  await expect(newInterview(senior, resume.id)).rejects.toMatchObject({ code: 409 });
});

test('an interview follows its resume to another job and through a merge, and is exported', async () => {
  const { senior, resume, interviewer, id, interviewsOf } = await scene();
  const job = await newJob(senior, { data: { title: 'حسابدار' } });
  await senior.call(changeResumeJob, { id: resume.id, jobId: job.id });
  const twin = await newResume(senior, job);
  const pair = { id: twin.candidateId, otherId: resume.candidateId };
  await senior.call(moveResume, { id: twin.id, ...(await rejection(senior)) });
  expect((await senior.attempt(mergeCandidates, pair)).code).toBe(409);
  await senior.call(moveResume, { id: twin.id, newStepId: twin.stepId });
  await senior.call(mergeCandidates, pair);
  expect(await interviewsOf(twin)).toMatchObject([{ id, jobTitle: 'حسابدار' }]);
  expect((await interviewer.call(getResume, twin)).interviewAt).toBe(at('10:00'));

  const { url } = await senior.call(getCandidateExportLink, { id: twin.candidateId });
  const zip = unzipSync(new Uint8Array(await (await fetch(origin + url)).arrayBuffer()));
  expect(JSON.parse(strFromU8(zip['data.json'])).resumes[0].interviews).toMatchObject([
    { startsAt: at('10:00'), note: 'بودجه محدود است' },
  ]);
});

test('deletion waits for a cancellation, and erasure clears calendars without a name', async () => {
  const { senior, resume, interviewer } = await scene();
  const [invited] = await invitationsTo(interviewer);
  expect((await senior.attempt(deleteResume, resume)).message).toMatch(/Cancel the interview/);
  await senior.call(eraseCandidate, { id: resume.candidateId });
  const left = await invitationsTo(interviewer);
  expect(left).toMatchObject([{ METHOD: 'CANCEL', UID: invited.UID, SEQUENCE: '1' }]);
  expect(JSON.stringify([left, await messagesTo(interviewer.email)])).not.toContain('ترانه');
  expect((await senior.call(api.listInterviews, days)).data).toEqual([]);
});

test("a removed member's interviews go to their successor, and their feed stops", async () => {
  const { senior, interviewer, interviewsOf } = await scene();
  const successor = await newColleague(senior);
  const { url } = await interviewer.call(api.createCalendarFeed);
  const id = interviewer.userId;
  expect((await senior.call(getOpenWork, { id })).interviews).toBe(1);
  expect((await senior.attempt(removeMember, { id })).code).toBe(409);
  const unfit = await newMember(senior, []);
  expect((await senior.attempt(removeMember, { id, successorId: unfit.userId })).code).toBe(422);
  await senior.call(removeMember, { id, successorId: successor.userId });
  expect((await interviewsOf())[0].interviewers).toMatchObject([{ id: successor.userId }]);
  expect((await invitationsTo(interviewer)).at(-1).METHOD).toBe('CANCEL');
  expect(await invitationsTo(successor)).toMatchObject([{ METHOD: 'REQUEST' }]);
  expect((await fetch(origin + new URL(url).pathname)).status).toBe(404);
});

test("a feed holds its member's interviews, no contact details, and can be replaced or stopped", async () => {
  const { senior, resume, interviewer } = await scene();
  await newInterview(senior, resume.id, { startsAt: at('16:00') });
  const read = ({ url }) => fetch(origin + new URL(url).pathname);
  const first = await interviewer.call(api.createCalendarFeed);
  const response = await read(first);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const calendar = (await response.text()).replaceAll('\r\n ', '');
  expect(calendar.match(/^DTSTART.*/gm)).toEqual(['DTSTART:20400410T063000Z']);
  expect(calendar).toContain('ترانه فرهمندی');
  expect(calendar).not.toMatch(new RegExp(`${resume.mobile}|@|بودجه`));

  const second = await interviewer.call(api.createCalendarFeed);
  expect([(await read(first)).status, (await read(second)).status]).toEqual([404, 200]);
  await interviewer.call(api.revokeCalendarFeed);
  expect((await read(second)).status).toBe(404);
  expect((await interviewer.call(api.getCalendarFeed)).createdAt).toBeNull();
});

async function emptyWallet({ companyId }) {
  await services.database.asCompany(companyId, async (scope) =>
    addEntries(scope, [{ kind: 'reserve', amount: -(await lockWallet(scope)) }]),
  );
}

test("a company's pattern opens the invitation, and the preview is what is sent and charged", async () => {
  const senior = await newCompany();
  const resume = await newResume(senior, await newJob(senior), newPerson({ firstName: 'ترانه' }));
  const pattern = { name: 'دعوت', type: 'interviewSet', channel: 'email', text: '{firstName} جان' };
  expect((await senior.attempt(createMessagePattern, pattern)).errors).toHaveProperty('text');
  pattern.text += '، {interviewTime} منتظریم.';
  const { id: patternId } = await senior.call(createMessagePattern, pattern);
  expect((await senior.attempt(createMessagePattern, { ...pattern, name: 'دوم' })).code).toBe(409);
  expect(
    (await senior.attempt(sendPatternToGroup, { patternId, resumeIds: [resume.id] })).errors,
  ).toHaveProperty('patternId');

  const venue = { startsAt: at('10:00'), place: 'اتاق {lastName}' };
  const preview = await senior.call(api.previewInterviewMessages, {
    type: 'interviewSet',
    channel: 'sms',
    interviews: [{ resumeId: resume.id, ...venue }],
  });
  await newInterview(senior, resume.id, { ...venue, channel: 'sms' });
  const [sent] = (await senior.call(listMessages, { resumeId: resume.id })).data;
  expect(sent.text).toMatch(/^ترانه جان، .*۱۰:۰۰ منتظریم\.\n.*اتاق \{lastName\}$/);
  expect(sent).toMatchObject({
    channel: 'sms',
    text: preview.recipients[0].text,
    cost: preview.cost,
  });
  expect(preview.cost).toBeGreaterThan(0);
});

test('a failed invitation is not repeated, since its time may have changed', async () => {
  const { senior, resume } = await scene();
  await queueIsIdle();
  await query`update messages set status = 'failed', failure = 'refused' where resume_id = ${resume.id}`;
  const { data } = await senior.call(listMessages, { resumeId: resume.id });
  const invitations = data.filter(({ text }) => text.includes('۱۰:۰۰'));
  expect(invitations.map(({ canResend }) => canResend)).toEqual([false, false]);
  for (const { id } of invitations) {
    expect(await senior.attempt(resendMessage, { id })).toMatchObject({
      code: 409,
      message: expect.stringContaining('cannot be repeated'),
    });
  }
});

test('nor is a failed SMS to a candidate who has no email, and so no calendar invitation', async () => {
  const senior = await newCompany();
  const [resumeId] = await newResumes(senior, await newJob(senior), [{ email: null }]);
  await newInterview(senior, resumeId, { channel: 'sms' });
  await queueIsIdle();
  await query`update messages set status = 'failed', failure = 'refused' where resume_id = ${resumeId}`;
  const [{ id, canResend }] = (await senior.call(listMessages, { resumeId })).data;
  expect([canResend, (await senior.attempt(resendMessage, { id })).code]).toEqual([false, 409]);
});

test('the dashboard lists an interview until its interviewer has scored it', async () => {
  const { senior, resume, interviewer, id } = await scene();
  const unscored = async (member) => (await member.call(getAgenda, {})).unscored.data;
  expect(await unscored(interviewer)).toEqual([]);
  await query`update interviews set starts_at = now() - interval '3 days', ends_at = now() - interval '71 hours' where id = ${id}`;
  expect(await unscored(interviewer)).toMatchObject([{ id, resumeId: resume.id }]);
  expect(await unscored(senior)).toEqual([]);
  const [card] = (await senior.call(listScoringCards)).data;
  await interviewer.call(saveScore, {
    id: resume.id,
    cardId: card.id,
    items: [{ competencyId: card.competencies[0].competencyId, score: 15 }],
  });
  expect(await unscored(interviewer)).toEqual([]);
});
