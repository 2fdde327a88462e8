import { grantableRights } from '@jazb/core/access';
import { listAuditLog } from '@jazb/core/contract/audit-log';
import { logIn, refreshTokens, resetPassword } from '@jazb/core/contract/auth';
import { createDepartment, listDepartments } from '@jazb/core/contract/departments';
import { getFileLink } from '@jazb/core/contract/files';
import * as invitations from '@jazb/core/contract/invitations';
import { getJob, updateJob } from '@jazb/core/contract/jobs';
import {
  addMember,
  getOpenWork,
  listColleagues,
  listMembers,
  removeMember,
  updateMember,
} from '@jazb/core/contract/members';
import { listNotifications } from '@jazb/core/contract/notifications';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getProfile } from '@jazb/core/contract/profile';
import { deleteRequestFlow } from '@jazb/core/contract/request-flows';
import { confirmRequest, getRequest } from '@jazb/core/contract/requests';
import { getResume } from '@jazb/core/contract/resumes';
import { copyRole, createRole, deleteRole, listRoles, updateRole } from '@jazb/core/contract/roles';
import { describe, expect, test } from 'vitest';
import {
  newCompany,
  newFlow,
  newJob,
  newMember,
  newPerson,
  newRequest,
  newResume,
  password,
  signedIn,
  tokenSentTo,
} from '../../testing/factories';
import {
  anyone,
  origin,
  productionSettings,
  query,
  queueIsIdle,
  useSettings,
} from '../../testing/server';

const roleNamed = async (client, name) =>
  (await client.call(listRoles)).data.find((role) => role.name === name);
const withRole = (member, roleId) => ({ ...member, id: member.userId, roleId });

describe('invitations', () => {
  test('a link joins one person, in the place they were given, and then says it is used', async () => {
    const senior = await newCompany();
    const { id: roleId } = await roleNamed(senior, 'Interviewer');
    const { id: departmentId } = await senior.call(createDepartment, { name: 'مالی' });
    const person = newPerson();
    const input = {
      username: person.mobile,
      roleId,
      departmentId,
      post: 'کارشناس',
      personnelCode: '۱۲',
    };
    const { id } = await senior.call(invitations.invite, input);
    expect((await senior.attempt(invitations.invite, input)).errors.username).toContain(
      'already been invited',
    );
    expect(
      (await senior.attempt(invitations.invite, { ...input, username: senior.email })).code,
    ).toBe(409);

    const oldToken = await tokenSentTo(person.mobile);
    await senior.call(invitations.resendInvitation, { id });
    const token = await tokenSentTo(person.mobile);
    expect((await anyone.attempt(invitations.openInvitation, { token: oldToken })).code).toBe(410);
    expect(await anyone.call(invitations.openInvitation, { token })).toMatchObject({
      roleName: 'Interviewer',
      mobile: person.mobile,
      email: null,
    });

    const accept = (extra) =>
      anyone.attempt(invitations.acceptInvitation, { ...newPerson(), token, password, ...extra });
    expect((await accept({ email: senior.email })).errors).toEqual({
      email: 'This email is already registered',
    });
    const answers = await Promise.all([accept(), accept()]);
    expect(answers.map(({ message }) => message).sort()).toEqual([
      'Done',
      'This link has already been used',
    ]);
    expect(await signedIn(answers.find(({ code }) => code === 200))).toMatchObject({
      companyId: senior.companyId,
      mobile: person.mobile,
      roleId,
      departmentId,
      post: 'کارشناس',
    });
    expect((await senior.call(invitations.listInvitations)).data).toMatchObject([
      { isRegistered: true },
    ]);
    expect((await senior.call(listMembers, { q: '12 کارشناس', departmentId })).data).toMatchObject([
      { personnelCode: '۱۲', department: { name: 'مالی' } },
    ]);
  });

  test('a link expires or is withdrawn, and an unsent one is not called sent', async () => {
    const senior = await newCompany();
    useSettings(productionSettings);
    const { id, link, isSent } = await senior.call(invitations.invite, {
      username: newPerson().mobile,
      roleId: senior.roleId,
    });
    const open = async () =>
      (await anyone.attempt(invitations.openInvitation, { token: link.split('/inv/')[1] })).message;
    expect([isSent, await open()]).toEqual([false, 'Done']);
    await query`update invitations set expires_at = now() - interval '1 second' where id = ${id}`;
    expect(await open()).toContain('expired');
    await senior.call(invitations.deleteInvitation, { id });
    expect(await open()).toContain('withdrawn');
  });

  test('a member added without a password is sent a link to choose one', async () => {
    const senior = await newCompany();
    const person = newPerson();
    await senior.call(addMember, { ...person, roleId: senior.roleId });
    const grant = await anyone.call(resetPassword, {
      token: await tokenSentTo(person.email),
      password,
    });
    expect(await signedIn(grant)).toMatchObject({
      companyId: senior.companyId,
      email: person.email,
    });
    expect(
      (await senior.attempt(addMember, { ...person, email: null, roleId: senior.roleId })).errors,
    ).toHaveProperty('mobile');
  });
});

describe('roles', () => {
  test('a new company has five, and a change to one takes effect on the next request', async () => {
    const senior = await newCompany();
    expect((await senior.call(listRoles)).data.map(({ name }) => name)).toEqual([
      'Senior system user',
      'HR manager',
      'Resume review expert',
      'Interviewer',
      'Department manager',
    ]);
    const member = await newMember(senior, []);
    await senior.call(updateRole, { id: member.roleId, name: 'داور', rights: ['resumes.move'] });
    expect((await member.call(getProfile)).canSee).toEqual([
      'jobs.view',
      'resumes.view',
      'resumes.move',
    ]);

    await senior.call(copyRole, { id: senior.roleId });
    await senior.call(copyRole, { id: senior.roleId });
    expect(await roleNamed(senior, 'Senior system user (copy) (copy)')).toMatchObject({
      isSenior: false,
      rights: grantableRights,
    });
    expect(
      (await senior.attempt(updateRole, { id: senior.roleId, name: 'x', rights: [] })).code,
    ).toBe(409);
    expect((await senior.attempt(createRole, { name: ' ', rights: [] })).errors).toEqual({
      name: 'Please enter the role name',
    });
  });

  test('deleting one moves its members and open invitations', async () => {
    const senior = await newCompany();
    const member = await newMember(senior, []);
    await senior.call(invitations.invite, { username: newPerson().email, roleId: member.roleId });
    const { id: replacementId } = await roleNamed(senior, 'Interviewer');

    expect((await senior.attempt(deleteRole, { id: member.roleId })).code).toBe(409);
    await senior.call(deleteRole, { id: member.roleId, replacementId });
    expect(await roleNamed(senior, 'Interviewer')).toMatchObject({
      memberCount: 1,
      invitationCount: 1,
    });
    expect((await senior.attempt(updateMember, withRole(member, member.roleId))).code).toBe(404);
  });

  test('nobody can grant a right they lack, by any road', async () => {
    const senior = await newCompany();
    const admin = await newMember(senior, ['members.manage', 'roles.manage']);
    const everythingButSenior = await newMember(senior, grantableRights);
    const junior = await newMember(senior, []);
    const { id: strong } = await roleNamed(senior, 'HR manager');
    const pending = await senior.call(invitations.invite, {
      username: newPerson().email,
      roleId: strong,
    });

    const attempts = [
      [createRole, { name: 'x', rights: ['billing.view'] }],
      [updateRole, { id: admin.roleId, name: 'x', rights: ['roles.manage', 'jobs.all'] }],
      [updateRole, { id: strong, name: 'x', rights: [] }],
      [copyRole, { id: strong }],
      [deleteRole, { id: junior.roleId, replacementId: strong }],
      [updateMember, withRole(admin, strong)],
      [updateMember, withRole(senior, junior.roleId)],
      [removeMember, { id: senior.userId, successorId: admin.userId }],
      [addMember, { ...newPerson(), password, roleId: strong }],
      [invitations.invite, { username: newPerson().email, roleId: strong }],
      [invitations.resendInvitation, { id: pending.id }],
    ];
    for (const [operation, input] of attempts) {
      expect((await admin.attempt(operation, input)).code, operation.summary).toBe(403);
    }
    expect(
      (await everythingButSenior.attempt(updateMember, withRole(junior, senior.roleId))).code,
    ).toBe(403);
    expect((await admin.attempt(updateMember, withRole(junior, admin.roleId))).code).toBe(204);
  });

  test('the last senior user stays, even when two demote each other at once', async () => {
    const first = await newCompany();
    const second = await newMember(first, []);
    expect((await first.attempt(updateMember, withRole(first, second.roleId))).message).toContain(
      'last senior user',
    );
    expect(
      (await first.attempt(removeMember, { id: first.userId, successorId: second.userId })).code,
    ).toBe(409);

    await first.call(updateMember, withRole(second, first.roleId));
    const answers = await Promise.all([
      first.attempt(updateMember, withRole(second, second.roleId)),
      second.attempt(updateMember, withRole(first, second.roleId)),
    ]);
    expect(answers.filter(({ code }) => code === 204)).toHaveLength(1);
    expect(await query`select 1 from users where role_id = ${first.roleId}`).toHaveLength(1);
  });
});

test('a right that an approver needs cannot be taken until someone else approves', async () => {
  const senior = await newCompany();
  const approver = await newMember(senior, [
    'jobs.view',
    'resumes.view',
    'resumes.move',
    'requests.view',
  ]);
  const { id: interviewerId } = await roleNamed(senior, 'Interviewer');
  const job = await newJob(senior, {
    users: [{ userId: approver.userId, accessLevels: ['review'] }],
    steps: [{ name: 'یک', kind: 'new', approverIds: [approver.userId] }],
  });
  const flow = await newFlow(senior, [[approver]]);
  const request = await newRequest(senior);
  const demotions = [
    [updateMember, withRole(approver, interviewerId)],
    [updateRole, { id: approver.roleId, name: 'x', rights: [] }],
    [deleteRole, { id: approver.roleId, replacementId: interviewerId }],
  ];
  const expectRefusal = async (reason) => {
    for (const demotion of demotions)
      expect((await senior.attempt(...demotion)).message).toContain(reason);
  };

  await expectRefusal('approves the step “یک” of the job “کارشناس فروش”');
  await senior.call(updateJob, { ...job, steps: [{ ...job.steps[0], approverIds: [] }] });
  await expectRefusal('approves in the request flow');
  await newFlow(senior, [[senior]]);
  await senior.call(deleteRequestFlow, flow);
  await expectRefusal('still to be decided');
  await approver.call(confirmRequest, { id: request.id, round: 1 });
  expect((await senior.attempt(...demotions[0])).code).toBe(204);
});

test('a successor who has already confirmed a step need not confirm it again', async () => {
  const senior = await newCompany();
  const leaver = await newMember(senior, ['requests.view']);
  await newFlow(senior, [[senior, leaver]], { step: { type: 'all' } });
  const { id } = await newRequest(senior);
  await senior.call(confirmRequest, { id, round: 1 });
  await senior.call(removeMember, { id: leaver.userId, successorId: senior.userId });
  expect(await senior.call(getRequest, { id })).toMatchObject({
    status: 'confirmed',
    log: [{ type: 'handOver', onBehalfOfNames: ['همکار فرهمندی'], toName: 'نگار فرهمندی' }, {}, {}],
  });
});

test('removing a member ends their access at once, hands over their work, and keeps their name', async () => {
  const senior = await newCompany();
  const rights = ['jobs.view', 'resumes.view', 'resumes.move', 'requests.view'];
  const [leaver, successor, unfit] = [
    await newMember(senior, rights),
    await newMember(senior, rights),
    await newMember(senior, []),
  ];
  const id = leaver.userId;
  const job = await newJob(senior, {
    users: [
      { userId: id, accessLevels: ['review'] },
      { userId: successor.userId, accessLevels: ['view'] },
    ],
    steps: [
      { name: 'یک', kind: 'new' },
      { name: 'دو', kind: 'offer', approverIds: [id] },
    ],
  });
  const resume = await newResume(senior, job);
  await leaver.call(moveResume, { id: resume.id, newStepId: job.steps[1].id });
  await senior.call(createDepartment, { name: 'مالی', headId: id });
  await newFlow(senior, [[leaver]]);
  const request = await newRequest(senior);

  expect(await senior.call(getOpenWork, { id })).toMatchObject({
    jobs: 1,
    steps: 1,
    flows: 1,
    requests: 1,
    departments: 1,
  });
  expect((await senior.attempt(removeMember, { id })).code).toBe(409);
  expect((await senior.attempt(removeMember, { id, successorId: unfit.userId })).code).toBe(422);
  await senior.call(removeMember, { id, successorId: successor.userId });

  expect((await leaver.attempt(getProfile)).code).toBe(401);
  expect(
    (await anyone.attempt(refreshTokens, { refreshToken: leaver.grant.refresh_token })).code,
  ).toBe(401);
  expect((await anyone.attempt(logIn, { username: leaver.email, password })).code).toBe(401);
  expect((await senior.call(listColleagues)).data.map((each) => each.id)).not.toContain(id);
  expect((await senior.call(listMembers)).total).toBe(3);
  expect((await senior.call(getResume, { id: resume.id })).history[0].actorName).toBe(
    'همکار فرهمندی',
  );

  expect((await senior.call(getJob, { id: job.id })).users).toEqual([
    { userId: successor.userId, accessLevels: ['view', 'review'] },
  ]);
  expect((await senior.call(listDepartments)).data[0].head.id).toBe(successor.userId);
  await successor.call(moveResume, { id: resume.id, newStepId: job.steps[0].id });
  await queueIsIdle();
  expect((await successor.call(listNotifications)).unreadCount).toBe(1);
  await successor.call(confirmRequest, { id: request.id, round: 2 });
  expect(
    (await successor.call(getRequest, { id: (await newRequest(senior)).id })).isAwaitingMe,
  ).toBe(true);
  expect((await newCompany({ email: leaver.email, mobile: leaver.mobile })).email).toBe(
    leaver.email,
  );
});

test('the audit log holds sign-ins, access changes, exports and deletions, and no refused act', async () => {
  const senior = await newCompany();
  const member = await newMember(senior, ['members.manage']);
  await anyone.attempt(logIn, { username: member.email, password: 'wrong-one' });
  await member.attempt(updateMember, withRole(member, senior.roleId));
  const role = await senior.call(createRole, { name: 'مهمان', rights: ['jobs.view'] });
  const job = await newJob(senior, { users: [{ userId: member.userId, accessLevels: ['view'] }] });
  const [file] = (await newResume(senior, job)).files;
  for (const download of [false, true])
    await (
      await fetch(origin + (await senior.call(getFileLink, { id: file.id, download })).url)
    ).blob();
  await senior.call(deleteRole, { id: role.id });

  const read = async (filter) =>
    (await senior.call(listAuditLog, filter)).data.map(({ text }) =>
      text.replace(/[\u2068\u2069]/g, ''),
    );
  expect(await read({})).toEqual([
    'Deleted: Role “مهمان”',
    'Downloaded “رزومه.pdf” from the resume of نگار فرهمندی',
    'Gave همکار فرهمندی this access to the job “کارشناس فروش”: See resumes',
    'Gave the role “مهمان” these rights: See jobs',
    'A wrong password was tried for this account',
    'Logged in',
    'Logged in',
  ]);
  expect(await read({ category: 'export' })).toHaveLength(1);
  expect(await read({ actorId: member.userId })).toHaveLength(2);

  await query`update audit_log set at = '2025-03-20T20:45:00Z' where company_id = ${senior.companyId} and type = 'deleted'`;
  expect(await read({ from: '۱۴۰۴/۱/۱', to: '۱۴۰۴/۱/۱' })).toHaveLength(1);
  expect(await read({ to: '1403/12/30' })).toEqual([]);
});
