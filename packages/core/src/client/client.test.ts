import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { logIn } from '../contract/auth';
import { getJob, listJobs } from '../contract/jobs';
import { logOutSeeker } from '../contract/seeker-auth';
import { createRegistrationDraft, createSession } from '../session';
import { createAuthoriser, createClient } from '.';

function memoryStorage(items = new Map()) {
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const grant = (name) => ({ access_token: name, refresh_token: `${name}-refresh`, expires_in: 900 });
const refused = [401, { code: 401, message: 'log in' }];

/** A client with a stale token, against a server that gives `[status, body]` or hangs up on null. */
async function setUp(answer, userType = 'employer') {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = {
      url: request.url,
      headers: request.headers,
      body: await json(request).catch(() => null),
    };
    requests.push(seen);
    const [status, body] = (await answer(seen)) ?? [];
    if (!status) return request.socket.destroy();
    response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());

  const origin = `http://127.0.0.1:${server.address().port}`;
  const session = createSession(userType, memoryStorage());
  session.start(grant('stale'));
  const effects = Object.fromEntries(
    ['onForbidden', 'onMaintenance', 'onPlanExpired', 'onFailure', 'onSessionEnded'].map((name) => [
      name,
      vi.fn(),
    ]),
  );
  const authorise = createAuthoriser({ origin, session, onSessionEnded: effects.onSessionEnded });
  const fired = () =>
    Object.entries(effects).flatMap(([name, effect]) => effect.mock.calls.map(() => name));
  return {
    call: createClient({ origin, getLocale: () => 'en', authorise, effects }),
    session,
    requests,
    fired,
  };
}

const needsFreshToken = (onRefresh) => (request) =>
  request.url.endsWith('/refresh')
    ? onRefresh(request)
    : request.headers.authorization === 'Bearer fresh'
      ? [200, { code: 200 }]
      : refused;

describe('tokens', () => {
  test('concurrent 401s share one refresh, and each is retried once', async () => {
    const { call, requests, session, fired } = await setUp(
      needsFreshToken(() => [200, grant('fresh')]),
    );
    const answers = await Promise.all([1, 2, 3, 4].map((id) => call(getJob, { id })));

    expect(answers.map(({ code }) => code)).toEqual([200, 200, 200, 200]);
    expect(requests.filter(({ body }) => body)).toMatchObject([
      { url: '/api/v2/refresh', body: { refreshToken: 'stale-refresh', userTypeId: 2 } },
    ]);
    expect(requests).toHaveLength(9);
    expect(requests[0].headers).toMatchObject({ employer: 'true', 'accept-language': 'en' });
    expect(session.tokens().expiresAt).toBeGreaterThan(Date.now() / 1000 + 890);
    expect(fired()).toEqual([]);
  });

  test.each([
    ['is refused', refused],
    ['answers with the error flag', [200, { error: true }]],
    ['gives a token that is refused too', [200, grant('also-stale')]],
  ])('the session ends, once, when the refresh %s', async (_how, reply) => {
    const { call, session, fired } = await setUp(needsFreshToken(() => reply));
    const outcomes = await Promise.allSettled([call(getJob, { id: 1 }), call(getJob, { id: 2 })]);
    expect(outcomes.map(({ reason }) => reason.code)).toEqual([401, 401]);
    expect([session.tokens(), session.$isAuthenticated.get(), fired()]).toEqual([
      null,
      false,
      ['onSessionEnded'],
    ]);
  });

  test.each([
    [null, 0],
    [[503, 'Service Unavailable'], 503],
  ])('a refresh that gets %j logs nobody out', async (reply, code) => {
    const { call, session } = await setUp(needsFreshToken(() => reply));
    await expect(call(getJob, { id: 1 })).rejects.toMatchObject({ code });
    expect(session.$isAuthenticated.get()).toBe(true);
  });

  test('a logout during a refresh is not undone by it', async () => {
    const { call, session } = await setUp(
      needsFreshToken(() => session.clear() ?? [200, grant('fresh')]),
    );
    await expect(call(getJob, { id: 1 })).rejects.toMatchObject({ code: 401 });
    expect(session.tokens()).toBeNull();
  });

  test('a job seeker refreshes at their own address', async () => {
    const { call, requests } = await setUp(
      needsFreshToken(() => [200, grant('fresh')]),
      'jobseeker',
    );
    await call(logOutSeeker, {});
    expect(requests[0].headers.jobseeker).toBe('true');
    expect(requests[1]).toMatchObject({
      url: '/api/v2/jobseeker/refresh',
      body: { refreshToken: 'stale-refresh' },
    });
  });

  test('a wrong password is a plain failure: no token is sent, and none refreshed', async () => {
    const { call, requests, fired } = await setUp(() => refused);
    await expect(call(logIn, { username: 'a', password: 'b' })).rejects.toThrow('log in');
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    expect(fired()).toEqual(['onFailure']);
  });
});

test.each([
  [[403, { code: 403, message: 'not yours' }], 'onForbidden', { code: 403, message: 'not yours' }],
  [[403, '<html>'], 'onForbidden', { message: 'You have no access to this section' }],
  [[402, { code: 402, message: 'ended' }], 'onPlanExpired', { code: 402 }],
  [[503, '<html>'], 'onMaintenance', { code: 503 }],
  [
    [422, { code: 422, message: 'bad', errors: { q: 'bad' } }],
    'onFailure',
    { errors: { q: 'bad' } },
  ],
  [[200, { code: 409, message: 'taken' }], 'onFailure', { code: 409, message: 'taken' }],
  [
    [200, '<html>Wi-Fi login'],
    'onFailure',
    { message: 'Server error: try again or contact support' },
  ],
  [null, 'onFailure', { code: 0, message: 'Could not connect to the server' }],
])('%j fires %s', async (reply, effect, error) => {
  const { call, fired } = await setUp(() => reply);
  await expect(call(listJobs, {})).rejects.toMatchObject(error);
  await call(listJobs, {}, { quiet: true }).catch(() => {});
  expect(fired()).toEqual(effect === 'onFailure' ? [effect] : [effect, effect]);
});

test('an upload that meets a 503 fails in place', async () => {
  const { call, fired } = await setUp(() => null);
  class Refused {
    status = 503;
    response = { code: 503, message: 'no files' };
    upload = {};
    open() {}
    setRequestHeader() {}
    send = () => this.onloadend();
  }
  vi.stubGlobal('XMLHttpRequest', Refused);
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(call(listJobs, {}, { files: {} })).rejects.toMatchObject({ message: 'no files' });
  expect(fired()).toEqual(['onFailure']);
});

test('typed text stays text in a path and a query', async () => {
  const { call, requests } = await setUp(() => [200, { code: 200 }]);
  await call(getJob, { id: '../1?x' });
  await call(listJobs, { q: 'a&b=c', isActive: false, cursor: null });
  expect(requests.map(({ url }) => url)).toEqual([
    '/api/v2/jobs/..%2F1%3Fx',
    '/api/v2/jobs?q=a%26b%3Dc&isActive=false',
  ]);
});

test("logging out clears that user type's keys and nobody else's", () => {
  const storage = memoryStorage(
    new Map([
      ['builderTab', '1'],
      ['jazb.test.answers', '[]'],
    ]),
  );
  const [employer, seeker] = ['employer', 'jobseeker'].map((type) => createSession(type, storage));
  employer.start(grant('e'));
  employer.remember('companyId', '7');
  seeker.start(grant('s'));
  const otherTab = createSession('employer', storage);
  expect(otherTab.$isAuthenticated.get()).toBe(true);

  employer.clear();
  otherTab.sync();
  expect(otherTab.$isAuthenticated.get()).toBe(false);
  expect([...storage.items.keys()].filter((key) => !key.startsWith('jazb.jobseeker.'))).toEqual([
    'jazb.test.answers',
  ]);
  expect(seeker.tokens().accessToken).toBe('s');
});

test('step one of a registration outlives a reload, without its password, until it is purged', () => {
  const storage = memoryStorage();
  const draft = createRegistrationDraft('employer', storage);
  draft.keep({ firstName: 'نگار', password: 'secret1' });
  expect(createRegistrationDraft('employer', storage).$firstStep.get()).toEqual({
    firstName: 'نگار',
    password: '',
  });
  draft.purge();
  expect([draft.$firstStep.get(), storage.length]).toEqual([null, 0]);
});
