import { readFileSync } from 'node:fs';
import { logIn, register } from '@jazb/core/contract/auth';
import { getFileLink } from '@jazb/core/contract/files';
import { listOutbox } from '@jazb/core/contract/installation';
import { createJob, getJob } from '@jazb/core/contract/jobs';
import { listMessagePatterns } from '@jazb/core/contract/message-patterns';
import { logInOperator } from '@jazb/core/contract/operator-auth';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getProfile } from '@jazb/core/contract/profile';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { createRequestFlow } from '@jazb/core/contract/request-flows';
import { createRequest } from '@jazb/core/contract/requests';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { logInSeeker } from '@jazb/core/contract/seeker-auth';
import { expect } from 'vitest';
import { hashPassword } from '../modules/auth/passwords';
import { users } from '../modules/members/tables';
import { addOperator } from '../modules/operators/operator-accounts';
import { addResumes } from '../modules/resumes/add-resumes';
import { roles } from '../modules/roles/tables';
import { anyone, clientOf, origin, queueIsIdle, services, upload } from './server';

export const pdf = readFileSync(new URL('fixtures/resume.pdf', import.meta.url));
export const docx = readFileSync(new URL('fixtures/resume.docx', import.meta.url));
export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
export const password = 'correct-horse-1';
const passwordHash = await hashPassword(password);

// From the clock, so that a second run on one database meets none of the first run's people.
let serial = Date.now() % 10 ** 9;

export function newPerson(extra = {}) {
  const mobile = `09${String(serial++).padStart(9, '0')}`;
  return {
    firstName: 'نگار',
    lastName: 'فرهمندی',
    mobile,
    email: `p${mobile}@example.com`,
    ...extra,
  };
}

export async function signedIn(grant) {
  const client = clientOf(grant.access_token);
  const { user, company } = await client.call(getProfile);
  return { ...client, ...user, grant, slug: company.slug };
}

export const companyDetails = { name: 'شرکت نمونه', numberEmployees: 2, jobFieldId: 1 };

/** A new company, as its senior user. */
export async function newCompany(extra = {}) {
  return signedIn(
    await anyone.call(register, { ...newPerson(), ...companyDetails, password, ...extra }),
  );
}

/** A member of that company, whose role has exactly these rights. */
export async function newMember({ companyId }, rights) {
  const person = newPerson({ firstName: 'همکار' });
  await services.database.asCompany(companyId, async ({ db }) => {
    const [role] = await db.insert(roles).values({ name: person.mobile, rights }).returning();
    await db.insert(users).values({ ...person, passwordHash, type: 'employer', roleId: role.id });
  });
  return signedIn(await anyone.call(logIn, { username: person.email, password }));
}

export async function newSeeker() {
  const person = newPerson();
  await services.database.asSystem('accounts', ({ db }) =>
    db.insert(users).values({ ...person, passwordHash, type: 'jobseeker' }),
  );
  const grant = await anyone.call(logInSeeker, { username: person.mobile, password });
  return { ...person, ...clientOf(grant.access_token), grant };
}

export async function newOperator() {
  const { email, firstName: name } = newPerson();
  await services.database.asSystem('accounts', (scope) =>
    addOperator(scope, { email, name, passwordHash }),
  );
  const grant = await anyone.call(logInOperator, { username: email, password });
  return { email, name, ...clientOf(grant.access_token), grant };
}

export const jobData = {
  title: 'کارشناس فروش',
  categoryId: 1,
  provinceId: 8,
  cooperationTypeId: 1,
  duties: '<p>پیگیری مشتریان</p>',
};

/** Form fields: name and mobile, and the others in the modes given. */
export function fieldsOf(modes = {}) {
  const all = { firstName: 'required', lastName: 'required', mobile: 'required', ...modes };
  return Object.entries(all).map(([key, mode]) => ({ key, mode }));
}

export async function newJob(employer, { data = {}, ...rest } = {}) {
  const { id } = await employer.call(createJob, { data: { ...jobData, ...data }, ...rest });
  return employer.call(getJob, { id });
}

export function apply(job, answers = newPerson(), files = [['file', 'رزومه.pdf', pdf]]) {
  return upload(applyToJob, { id: job.id, ...answers }, files);
}

export async function newResume(employer, job, answers = newPerson(), files = undefined) {
  expect(await apply(job, answers, files)).toMatchObject({ code: 200 });
  const { data } = await employer.call(listResumes, { jobId: job.id, q: answers.mobile });
  return employer.call(getResume, { id: data[0].id });
}

const noDetails = {
  ...Object.fromEntries(
    [
      'phoneNumber',
      'nationalIdCode',
      'genderId',
      'birthDate',
      'maritalStatusId',
      'militaryServiceStatusId',
      'cityId',
      'degreeId',
      'expectedSalary',
      'coverLetter',
    ].map((key) => [key, null]),
  ),
  records: {},
  customAnswers: [],
};

/** Puts people with these details in a job, without the form and the file. Returns their resumes' ids. */
export function newResumes({ companyId }, job, people) {
  const given = people.map(({ source = 'careers', ...details }) => ({
    source,
    details: { ...noDetails, ...newPerson(), ...details },
  }));
  return services.database.asCompany(companyId, (scope) => addResumes(scope, job.id, given));
}

export function picking(...ids) {
  return { selection: { resumes: ids.map((id) => ({ id })) } };
}

export function teamOf(...reviewers) {
  return reviewers.map(({ userId }) => ({ userId, accessLevels: ['view', 'review'] }));
}

/** A move to the archive, for the company's first reason. */
export async function rejection({ call, companyId }) {
  const [{ id }] = (await call(listRejectReasons, { companyId })).data;
  return { newStepId: 1, rejectReasons: { ids: [id] } };
}

/** With the company's first pattern, unless `answer` names another. */
export async function rejectWithMessage(member, { id }, answer = {}) {
  const [pattern] = (await member.call(listMessagePatterns)).data;
  const { newStepId, rejectReasons } = await rejection(member);
  await member.call(moveResume, {
    id,
    newStepId,
    rejectReasons: { ...rejectReasons, patternId: pattern.id, ...answer },
  });
  await queueIsIdle();
}

export async function bytesOf(member, { id }, options = {}) {
  const { url } = await member.call(getFileLink, { id, ...options });
  return Buffer.from(await (await fetch(origin + url)).arrayBuffer());
}

/** What has gone to this address or number, newest first. */
export async function messagesTo(recipient) {
  await queueIsIdle();
  const { data } = await anyone.call(listOutbox, { q: recipient });
  return data.filter((message) => message.recipient === recipient);
}

/** The token at the end of the latest link sent to them. */
export async function tokenSentTo(recipient) {
  const [latest] = await messagesTo(recipient);
  return /([\w-]+)(\?lang=en)?$/.exec(latest.text)[1];
}

/** A flow with a step for each list of approvers; by default, the company's default. */
export function newFlow(senior, approversByStep, { step = {}, ...flow } = {}) {
  const steps = approversByStep.map((approvers, index) => ({
    name: `مرحله ${index + 1}`,
    type: 'any',
    approverIds: approvers.map(({ userId }) => userId),
    channels: ['inApp'],
    ...step,
  }));
  return senior.call(createRequestFlow, {
    name: newPerson().mobile,
    isDefault: true,
    departmentIds: [],
    steps,
    ...flow,
  });
}

export const requestDetails = { title: 'حسابدار', headcount: 2, priority: 3, reason: 'رشد فروش' };

export function newRequest(requester, extra = {}) {
  return requester.call(createRequest, { ...requestDetails, ...extra });
}
