// Finds records in the demo company, and makes the links that are sent to people.
import { expect } from '@playwright/test';
import { api, newPerson } from '../support/api';

const logins = {
  employer: ['/api/v2/login', 'demo@example.com'],
  jobseeker: ['/api/v2/jobseeker/login', 'seeker@example.com'],
  operator: ['/api/v2/operator/login', 'operator@example.com'],
};
const grants = new Map();

/** Kept for a third of its life, so that no two pages race to refresh it. */
async function grantOf(visitor) {
  if (!(grants.get(visitor)?.keptUntil > Date.now())) {
    const [path, username] = logins[visitor];
    const body = { username, password: 'demo1234', userTypeId: '2' };
    const grant = await api('POST', path, { body });
    grants.set(visitor, { ...grant, keptUntil: Date.now() + (grant.expires_in * 1000) / 3 });
  }
  return grants.get(visitor);
}

/** The next page that is opened is this visitor's, and knows nothing of the one before. */
export async function arriveAs(page, visitor, { locale, theme }) {
  const stored = { 'jazb.locale': locale, 'jazb.theme': theme };
  if (visitor in logins) {
    const grant = await grantOf(visitor);
    stored[`jazb.${visitor}.accessToken`] = grant.access_token;
    stored[`jazb.${visitor}.refreshToken`] = grant.refresh_token;
  }
  await page.goto(`${process.env.JAZB_URL}/healthz`);
  await page.evaluate((values) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, values);
  }, stored);
}

async function call(method, path, body = undefined) {
  return api(method, `/api/v2/${path}`, { token: (await grantOf('employer')).access_token, body });
}

const list = async (path) => (await call('GET', path)).data;
const firstOf = (path) => async () => (await list(path))[0].id;
const after = (prefix, url) => url.split(prefix)[1];
const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

async function sentTo(recipient, pattern) {
  const read = async () =>
    (await list(`outbox?q=${recipient}`)).map(({ text }) => pattern.exec(text)?.[1]).find(Boolean);
  await expect.poll(read).toBeTruthy();
  return read();
}

async function finalists() {
  const rows = await list('resumes?stepKinds=interview&stepKinds=offer&sort=score&perPage=100');
  const tested = rows.filter(({ testCount }) => testCount > 0);
  return tested.filter(({ job }) => job.id === tested[0].job.id);
}

const finalist = async () => (await finalists())[0];
const customTest = async () => (await list('tests')).find(({ kind }) => kind === 'custom').id;

async function newResume() {
  const person = newPerson();
  const { id } = await call('POST', 'resumes', { ...person, jobId: (await finalist()).job.id });
  return { ...person, id };
}

async function testLink(testId, prefix) {
  const { id } = await newResume();
  await call('POST', 'sittings', { selection: { resumes: [{ id }] }, testId, days: 3 });
  const [sitting] = await list(`resumes/${id}/sittings`);
  return after(prefix, (await call('POST', `sittings/${sitting.id}/links`)).url);
}

const records = {
  job: async () => (await finalist()).job.id,
  finalist: async () => (await finalist()).id,
  finalists: async () => (await finalists()).slice(0, 3).map(({ id }) => id),
  customTest,
  async customSitting() {
    const sittings = await list(`resumes/${(await finalist()).id}/sittings`);
    return sittings.find(({ test }) => test.kind === 'custom').id;
  },
  async offer() {
    for (const { id } of await list('resumes?stepKinds=offer&stepKinds=hired&perPage=100')) {
      const [offer] = await list(`resumes/${id}/offers`);
      if (offer) return offer.id;
    }
  },
  request: firstOf('recruitment-requests'),
  ticket: firstOf('tickets'),
  invoice: firstOf('invoices'),
  form: firstOf('forms'),
  stepTemplate: firstOf('step-templates'),
  ruleTemplate: firstOf('rule-templates'),
  checklist: firstOf('checklists'),
  scoringCard: firstOf('scoring-cards'),
  flow: firstOf('request-flows'),
  role: async () => (await list('roles')).at(-1).id,
  ad: firstOf('public/publishers/jazb/jobs'),
  isfahanAd: firstOf('public/publishers/shahrak-isfahan/jobs'),
  eccimAd: firstOf('public/publishers/eccim/jobs'),
  nanoAd: firstOf('public/publishers/nano/jobs'),
  alertLink: () => sentTo('seeker@example.com', /unsubscribe\/([\w-]+)/),
  async preRegistration() {
    const person = newPerson();
    await call('POST', 'pre-registrations', person);
    return sentTo(person.email, /token=([\w-]+)/);
  },
  async invitation() {
    const { email } = newPerson();
    await call('POST', 'invitations', { username: email, roleId: await records.role() });
    return sentTo(email, /\/inv\/([\w-]+)/);
  },
  async guestLink() {
    const { email } = newPerson();
    const { id } = await finalist();
    await call('POST', `resumes/${id}/guest-links`, { username: email, duration: 1 });
    return sentTo(email, /\/guest\/([\w-]+)/);
  },
  async statusLink() {
    const { id, mobile } = await newResume();
    const wording = { channel: 'sms', text: '{statusLink}' };
    await call('POST', 'messages', { selection: { resumes: [{ id }] }, wording });
    return sentTo(mobile, /\/s\/([\w-]+)/);
  },
  async schedulingLink() {
    const { user } = await call('GET', 'employer/profile');
    const { url } = await call('POST', `resumes/${(await newResume()).id}/scheduling-links`, {
      interviewerIds: [user.userId],
      minutes: 45,
      place: 'دفتر مرکزی',
      firstDay: dayFromNow(2),
      lastDay: dayFromNow(20),
      opensAt: '09:00',
      closesAt: '16:00',
    });
    return after('/i/', url);
  },
  personalityLink: () => testLink(3, '/pt/'),
  customLink: async () => testLink(await customTest(), '/ct/'),
  async ownResult() {
    const { linkId, testId } = await call('POST', 'public/tests/1/sittings');
    const { items } = await call('POST', `public/sittings/${linkId}/start`, { testId });
    const answers = items.map((_, index) => ({ index, value: [index % 5] }));
    const { resultUrl } = await call('POST', `public/sittings/${linkId}/finish`, {
      testId,
      answers,
    });
    return after('/personality-test-answer-public/1/', resultUrl);
  },
  async payment() {
    const order = { amount: 1_000_000, nationalId: '14097318654' };
    return after('/sandbox-bank/', (await call('POST', 'payments/wallet', order)).url);
  },
};

export async function filledIn(address) {
  let filled = address;
  for (const [placeholder, name] of address.matchAll(/\{(\w+)\}/g)) {
    filled = filled.replace(placeholder, await records[name]());
  }
  return filled;
}
