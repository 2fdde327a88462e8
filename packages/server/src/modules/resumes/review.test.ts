import { addDays, tehranToday } from '@jazb/core';
import { assignResumes } from '@jazb/core/contract/bulk';
import { deleteChecklist } from '@jazb/core/contract/checklists';
import { listChecks, setCheck } from '@jazb/core/contract/checks';
import { addAttachment, deleteAttachment } from '@jazb/core/contract/files';
import { removeMember } from '@jazb/core/contract/members';
import { addNote, deleteNote, listNotes, updateNote } from '@jazb/core/contract/notes';
import { listNotifications } from '@jazb/core/contract/notifications';
import { changeResumeJob, getResume, listResumes, updateResume } from '@jazb/core/contract/resumes';
import { deleteScore, listScores, saveScore } from '@jazb/core/contract/scores';
import { listScoringCards, updateScoringCard } from '@jazb/core/contract/scoring-cards';
import {
  addTaskNote,
  createTask,
  deleteTask,
  listTasks,
  setTaskStatus,
} from '@jazb/core/contract/tasks';
import { expect, test } from 'vitest';
import {
  bytesOf,
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResumes,
  picking,
  png,
  teamOf,
} from '../../testing/factories';
import { upload } from '../../testing/server';

const interviewerRights = ['jobs.view', 'resumes.view', 'resumes.comment'];

async function setUp(details = {}, rights = interviewerRights) {
  const senior = await newCompany();
  const [member, outsider] = [await newMember(senior, rights), await newMember(senior, rights)];
  const job = await newJob(senior, { users: teamOf(member) });
  const [id] = await newResumes(senior, job, [details]);
  return { senior, member, outsider, job, id };
}

test('a mention tells a colleague who can open the resume, and a note is its author’s to edit', async () => {
  const { senior, member, outsider, id } = await setUp();
  const mentioning = ({ userId }) =>
    senior.attempt(addNote, { id, text: 'ببینید', mentionIds: [userId] });
  expect((await mentioning(outsider)).errors.mentionIds).toContain('no access');
  const note = await mentioning(member);
  await senior.call(updateNote, {
    id: note.id,
    text: 'دوباره ببینید',
    mentionIds: [member.userId],
  });
  const call = await member.call(addNote, { id, callOutcome: 'noAnswer' });

  expect((await member.call(listNotifications)).data).toMatchObject([
    { url: `/resumes/detail?resumeId=${id}&tab=notes` },
  ]);
  expect(await messagesTo(member.email)).toHaveLength(1);
  expect((await member.call(listNotes, { id })).data).toMatchObject([
    { callOutcome: 'noAnswer', text: null, isMine: true },
    { text: 'دوباره ببینید', editedAt: expect.any(String), mentions: [{ id: member.userId }] },
  ]);
  expect((await member.attempt(addNote, { id, text: ' ' })).code).toBe(422);
  expect((await member.attempt(deleteNote, { id: note.id })).code).toBe(403);
  expect((await senior.attempt(updateNote, { id: call.id, text: 'x' })).code).toBe(403);
  expect((await outsider.attempt(listNotes, { id })).code).toBe(403);
  await senior.call(deleteNote, { id: call.id });
  expect((await senior.call(getResume, { id })).noteCount).toBe(1);
});

test('a score is weighted, and a blind card hides it everywhere until you give yours', async () => {
  const { senior, member, id } = await setUp();
  const [card] = (await senior.call(listScoringCards)).data;
  const ids = { id, cardId: card.id };
  const score = (client, ...marks) =>
    client.attempt(saveScore, {
      ...ids,
      items: marks.map((mark, index) => ({ ...card.competencies[index], score: mark })),
    });
  expect((await score(senior, 20.25)).errors).toEqual({
    'items.0.score': 'The entered score is above 20',
  });
  await score(senior, 1);
  // The weights are 3, 2 and 2: (54 + 29 + 20) / 7.
  await score(senior, 18, '۱۴٫۵', 10);
  expect((await member.call(listScores, { id })).data).toMatchObject([
    { average: 14.71, scores: [{ total: 14.71 }] },
  ]);

  await senior.call(updateScoringCard, { ...card, isBlind: true });
  expect((await member.call(listScores, { id })).data).toMatchObject([
    { average: null, scores: [], hiddenCount: 1 },
  ]);
  expect(await member.call(getResume, { id })).toMatchObject({ score: null, scoreCount: 1 });
  expect((await member.call(listResumes, { minScore: 1 })).total).toBe(0);
  await score(member, 0);
  expect(await member.call(getResume, { id })).toMatchObject({ score: 7.36, scoreCount: 2 });
  expect((await member.attempt(deleteScore, ids)).code).toBe(409);

  await senior.call(updateScoringCard, {
    ...card,
    competencies: [{ ...card.competencies[4], weight: 9 }],
  });
  expect((await senior.call(listScores, { id })).data[0]).toMatchObject({
    average: 7.36,
    scores: [{ items: [{ weight: 3 }, {}, {}] }, {}],
  });
});

test('a tick records who and when, and outlives its checklist', async () => {
  const { senior, member, id } = await setUp();
  const [{ id: checklistId, items }] = (await member.call(listChecks, { id })).data;
  const tick = (item, isChecked) => member.attempt(setCheck, { id, checklistId, item, isChecked });
  for (const [index, isChecked] of [
    [0, true],
    [0, true],
    [1, true],
    [1, false],
  ])
    await tick(items[index].text, isChecked);
  expect((await tick('ناموجود', true)).code).toBe(409);
  await senior.call(deleteChecklist, { id: checklistId });
  expect((await senior.call(listChecks, { id })).data[0].items).toEqual([
    { text: items[0].text, check: { byName: 'همکار فرهمندی', at: expect.any(String) } },
  ]);
});

test('an added file is judged by content, and is its uploader’s to delete', async () => {
  const { senior, member, id } = await setUp();
  const add = (client, bytes) =>
    upload(addAttachment, { id }, [['file', 'مدرک.png', bytes]], client.token);
  expect((await add(member, Buffer.from('MZ not an image'))).errors.file).toContain(
    'Invalid format',
  );
  const [own, theirs] = [await add(member, png), await add(senior, png)];
  expect(await bytesOf(senior, own)).toEqual(png);
  expect((await member.attempt(deleteAttachment, theirs)).code).toBe(403);
  await member.call(deleteAttachment, { id: own.id });
  expect(await member.call(getResume, { id })).toMatchObject({
    files: [],
    attachments: [{ id: theirs.id, canDelete: false }],
  });
});

test('tasks are seen by their people, nearest deadline first, and are handed over', async () => {
  const { senior, member, outsider, id } = await setUp();
  const give = (title, days, extra = {}) =>
    senior.attempt(createTask, {
      title,
      type: 'call',
      assigneeId: member.userId,
      deadline: days === null ? null : addDays(tehranToday(), days),
      ...extra,
    });
  const open = async (client) => (await client.call(listTasks, { isDone: false })).data;
  await give('بی‌مهلت', null);
  await give('امروز', 0, { resumeId: id });
  const late = await give('دیروز', -1);
  expect((await give('x', 1, { resumeId: id, assigneeId: outsider.userId })).errors).toHaveProperty(
    'assigneeId',
  );

  expect(await open(member)).toMatchObject([
    { title: 'دیروز', isOverdue: true, canEdit: false },
    { title: 'امروز', isOverdue: false, resume: { id } },
    { title: 'بی‌مهلت' },
  ]);
  expect(await open(outsider)).toEqual([]);
  expect((await outsider.attempt(setTaskStatus, { id: late.id, status: 'done' })).code).toBe(403);
  expect((await member.attempt(deleteTask, { id: late.id })).code).toBe(403);
  await member.call(addTaskNote, { id: late.id, text: 'تماس گرفتم' });
  await member.call(setTaskStatus, { id: late.id, status: 'done' });
  expect((await senior.call(listTasks, { isDone: true })).data).toMatchObject([
    { doneAt: expect.any(String), isOverdue: false, notes: [{ text: 'تماس گرفتم' }] },
  ]);
  expect((await senior.call(listNotifications)).data[0].text).toContain('finished the task');

  await senior.call(assignResumes, { ...picking(id), assigneeId: member.userId });
  await senior.call(removeMember, { id: member.userId, successorId: outsider.userId });
  expect(await open(outsider)).toHaveLength(2);
  expect((await outsider.call(getResume, { id })).assignee.id).toBe(outsider.userId);
});

test('an edit keeps what its maker may not see, and a new mobile is another candidate', async () => {
  const { senior, member, job, id } = await setUp({ nationalIdCode: '0012345679', degreeId: 4 }, [
    ...interviewerRights,
    'resumes.edit',
  ]);
  const [rival, elsewhere] = [newPerson(), newPerson()];
  await newResumes(senior, job, [rival]);
  const [otherId] = await newResumes(senior, await newJob(senior), [elsewhere]);
  const edit = (changes) =>
    member.attempt(updateResume, { id, firstName: 'لاله', lastName: 'فرهمندی', ...changes });

  expect((await edit({ mobile: rival.mobile })).errors.mobile).toContain('Another resume');
  const { errors } = await edit({ firstName: '', mobile: '0912', email: 'x' });
  expect(Object.keys(errors).sort()).toEqual(['email', 'firstName', 'mobile']);
  expect((await edit({ mobile: elsewhere.mobile })).code).toBe(204);
  const edited = await senior.call(getResume, { id });
  expect(edited).toMatchObject({
    nationalIdCode: '0012345679',
    degreeId: 4,
    otherResumes: [{ id: otherId }],
    otherResumeCount: 1,
  });
  expect(edited.history[0]).toMatchObject({
    type: 'edited',
    fields: ['firstName', 'mobile', 'email'],
  });
  expect(await member.call(getResume, { id })).toMatchObject({
    otherResumes: [],
    otherResumeCount: 0,
  });
});

test('a resume moves to another job with its notes, unless the candidate is there', async () => {
  const person = newPerson();
  const { senior, member, id } = await setUp(person);
  const [taken, free] = [await newJob(senior), await newJob(senior)];
  await newResumes(senior, taken, [person]);
  await member.call(addNote, { id, text: 'برای فروش بهتر است' });
  await senior.call(assignResumes, { ...picking(id), assigneeId: member.userId });

  expect((await senior.attempt(changeResumeJob, { id, jobId: taken.id })).code).toBe(409);
  await senior.call(changeResumeJob, { id, jobId: free.id });
  expect(await senior.call(getResume, { id })).toMatchObject({
    stepId: free.steps[0].id,
    noteCount: 1,
    assignee: null,
  });
  expect((await member.attempt(getResume, { id })).code).toBe(403);
});
