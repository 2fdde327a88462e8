import { addNote } from '@jazb/core/contract/notes';
import {
  chooseNoticeChannels,
  listNoticeChoices,
  listNotifications,
} from '@jazb/core/contract/notifications';
import { expect, test } from 'vitest';
import { messagesTo, newCompany, newJob, newMember, newResume } from '../../testing/factories';

test('each member chooses how they are told of each event', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const rights = ['jobs.view', 'jobs.all', 'resumes.view'];
  const [chooser, other] = [await newMember(senior, rights), await newMember(senior, rights)];
  await chooser.call(chooseNoticeChannels, { event: 'mentioned', channels: ['sms'] });
  await chooser.call(chooseNoticeChannels, { event: 'applicationReceived', channels: ['inApp'] });
  const { id } = await newResume(senior, job);
  await senior.call(addNote, { id, text: 'ببینید', mentionIds: [chooser.userId, other.userId] });

  const told = async ({ mobile, email, call }) => ({
    sms: (await messagesTo(mobile)).length,
    email: (await messagesTo(email)).length,
    inApp: (await call(listNotifications)).data.map(({ text }) => text),
  });
  expect(await told(chooser)).toEqual({
    sms: 1,
    email: 0,
    inApp: [expect.stringContaining('applied for')],
  });
  expect(await told(other)).toEqual({
    sms: 0,
    email: 1,
    inApp: [expect.stringContaining('mentioned you')],
  });

  const { data } = await chooser.call(listNoticeChoices);
  expect(data).toContainEqual({
    event: 'mentioned',
    text: 'I am mentioned in a note',
    channels: ['sms'],
  });
  expect(data.map(({ event }) => event)).not.toContain('walletLow');
  const unknown = { event: 'constructor', channels: [] };
  expect((await chooser.attempt(chooseNoticeChannels, unknown)).code).toBe(422);
});
