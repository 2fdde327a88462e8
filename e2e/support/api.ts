// Sets a scene through the API, so that a test drives only the screens it is about.
import { randomInt } from 'node:crypto';
import { join } from 'node:path';

export const resumePdf = join(import.meta.dirname, '../fixtures/رزومه لاله صدرنشین.pdf');

export async function api(method, path, { token = '', body = undefined } = {}) {
  const isForm = body instanceof FormData;
  const response = await fetch(process.env.JAZB_URL + path, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && !isForm && { 'content-type': 'application/json' }),
    },
    body: isForm ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
  return answer;
}

export function newPerson(firstName = 'سارا', lastName = 'کریمی') {
  const mobile = `09${randomInt(100_000_000, 1_000_000_000)}`;
  return { firstName, lastName, mobile, email: `${mobile}@example.com`, password: 'secret-123' };
}

export async function signedIn(person, grant) {
  const token = grant.access_token;
  const call = (method, path, body = undefined) => api(method, path, { token, body });
  const profile = await call('GET', '/api/v2/employer/profile');
  return { ...person, grant, call, slug: profile.company.slug, ...profile.user };
}

export async function registerCompany(name = 'کارخانه نمونه') {
  const person = newPerson();
  const body = { ...person, name, numberEmployees: 2, jobFieldId: 1 };
  return signedIn(person, await api('POST', '/api/v2/users/', { body }));
}

/** Through the sandbox bank, with enough for a few ads on our own board. */
export async function fillWallet(employer) {
  await payAtSandbox(employer, 'wallet', { amount: 30_000_000 });
}

export async function buyLargestPlan(employer) {
  const { data } = await employer.call('GET', '/api/v2/plans');
  const { id } = data.find(({ limits }) => limits.activeJobCount === null);
  await payAtSandbox(employer, 'plan', { planId: id, period: 'threeMonths' });
}

async function payAtSandbox(employer, what, order) {
  const checkout = { ...order, nationalId: '14097318654' };
  const { url } = await employer.call('POST', `/api/v2/payments/${what}`, checkout);
  const body = new URLSearchParams({ choice: 'pay' });
  await fetch(process.env.JAZB_URL + url, { method: 'POST', body });
}

export async function createJob(employer, data = {}, rest = {}) {
  const { id } = await employer.call('POST', '/api/v2/jobs', {
    data: {
      title: 'کارشناس فروش',
      categoryId: 1,
      provinceId: 8,
      cooperationTypeId: 1,
      duties: '<p>پیگیری مشتریان</p>',
      ...data,
    },
    ...rest,
  });
  return id;
}

/** Job options for a form that asks only for a name and a mobile number. */
export const shortForm = {
  fields: ['firstName', 'lastName', 'mobile'].map((key) => ({ key, mode: 'required' })),
};

export function apply(jobId, person) {
  return api('POST', `/api/v2/public/jobs/${jobId}/applications`, { body: person });
}

/** Opens the employer app as this member from the next navigation on. */
export async function useSession(page, { grant }) {
  await page.goto('/healthz');
  await page.evaluate(({ access_token, refresh_token }) => {
    localStorage.setItem('jazb.employer.accessToken', access_token);
    localStorage.setItem('jazb.employer.refreshToken', refresh_token);
  }, grant);
}
