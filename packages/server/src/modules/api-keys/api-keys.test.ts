import { grantableRights } from '@jazb/core/access';
import { contract } from '@jazb/core/contract';
import { changePassword, listSessions } from '@jazb/core/contract/account';
import { createApiKey, listApiKeys, revokeApiKey } from '@jazb/core/contract/api-keys';
import { removeMember } from '@jazb/core/contract/members';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import {
  bytesOf,
  newCompany,
  newJob,
  newMember,
  newResume,
  password,
  pdf,
} from '../../testing/factories';
import { clientOf, query, services } from '../../testing/server';
import { sweepSessions } from '../auth/sessions';

async function newKey(member, rights) {
  const { id, key } = await member.call(createApiKey, { name: 'سامانه', rights });
  return { id, key, ...clientOf(key) };
}

test('a key does what it was given, is shown once, and ends when revoked', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const resume = await newResume(senior, job);
  const reader = await newKey(senior, ['resumes.view', 'jobs.all']);

  expect((await reader.call(listResumes)).data).toMatchObject([{ id: resume.id }]);
  expect(await bytesOf(reader, resume.files[0])).toEqual(pdf);
  expect(
    (await reader.attempt(moveResume, { id: resume.id, newStepId: job.steps[1].id })).code,
  ).toBe(403);
  const stranger = await newKey(await newCompany(), grantableRights);
  expect((await stranger.attempt(getResume, { id: resume.id })).code).toBe(404);

  const { data } = await senior.call(listApiKeys);
  expect(data).toMatchObject([{ ending: reader.key.slice(-4), usedAt: expect.any(String) }]);
  expect(JSON.stringify([data, await query`select * from api_keys`])).not.toContain(reader.key);
  await senior.call(revokeApiKey, { id: reader.id });
  expect((await reader.attempt(listResumes)).code).toBe(401);
});

test('a key never has more than its maker, and leaves with them', async () => {
  const senior = await newCompany();
  const maker = await newMember(senior, ['api.manage', 'jobs.view', 'resumes.view']);
  expect((await maker.attempt(createApiKey, { name: 'x', rights: ['jobs.all'] })).code).toBe(403);
  const key = await newKey(maker, ['resumes.view']);
  expect((await key.attempt(listResumes)).code).toBe(200);

  await query`update roles set rights = '{jobs.view}' where id = ${maker.roleId}`;
  expect((await key.attempt(listResumes)).code).toBe(403);
  await senior.call(removeMember, { id: maker.userId });
  expect((await key.attempt(listResumes)).code).toBe(401);
  expect((await senior.call(listApiKeys)).data).toEqual([]);
});

test("a key is no device, and cannot touch its maker's account or make keys or feeds", async () => {
  const senior = await newCompany();
  const key = await newKey(senior, grantableRights);
  const personal = contract.filter(
    ({ area, name }) =>
      ['account', 'apiKeys', 'notifications'].includes(area) ||
      /^logOut$|^(create|revoke)CalendarFeed$/.test(name),
  );
  expect(personal.length).toBeGreaterThan(10);
  for (const { name, operation } of personal) {
    expect((await key.attempt(operation, { id: 1 })).code, name).toBe(403);
  }

  expect((await senior.call(listSessions)).data).toHaveLength(1);
  await senior.call(changePassword, { currentPassword: password, password: 'another-1' });
  await query`update sessions set refreshed_at = '2020-01-01' where user_id = ${senior.userId}`;
  await sweepSessions.run(services);
  expect((await key.attempt(listResumes)).code).toBe(200);
});
