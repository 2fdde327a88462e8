// What is asked, and what each answer must be. `turn` varies the request.
import assert from 'node:assert/strict';
import { assertPage, matchesOf } from './truth.js';

/**
 * @typedef {object} Request
 * @property {string} path
 * @property {(body: any) => void} check
 *
 * @typedef {object} Read
 * @property {string} name
 * @property {'recruiter' | 'interviewer' | 'hr' | 'visitor'} caller
 * @property {2 | 10} [mostGrowth] for ten times the data
 * @property {boolean} [isSlow] it is asked only a few times
 * @property {(turn: number) => Request} request
 * @property {(turn: number) => Request} [baseline]
 * @property {boolean} [mustBeatBaseline]
 */

const commonWords =
  'مدیریت توسعه تحلیل مشتریان بودجه کیفیت فروش خرید قرارداد ارزیابی پایش صادرات داشبورد کارشناس مستندسازی زنجیره بایگانی شبکه کارفرما مصاحبه';
const rareWords =
  'خوشنویسی سفالگری غواصی نجاری منبت معرق شطرنج سنتور کمانچه قالیبافی تذهیب زنبورداری اسکواش قایقرانی شمشیربازی گلدوزی دوبله نقالی چوگان میناکاری';
const reports = {
  visit: 'visits',
  jobSeeker: 'candidates',
  employee: 'colleagues',
  message: 'messages',
};

/**
 * @param {string} words
 * @returns {(turn: number) => string}
 */
function inTurn(words) {
  const all = words.split(' ');
  return (turn) => all[turn % all.length] ?? '';
}

/** @type {(query: string) => string} */
const searchFor = (query) => `/api/v2/resumes?sort=relevance&q=${encodeURIComponent(query)}`;

/**
 * @param {number} days
 * @returns {string}
 */
function daysAgo(days) {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
}

/**
 * @param {import('./truth.js').Truth} truth
 * @returns {Read[]}
 */
export function readsOf(truth) {
  const { resumes, fewResumes, companyId, userId, busiestJobId, inJobs, openJobs } = truth;
  const at = (/** @type {number} */ index) =>
    /** @type {import('./truth.js').Resume} */ (resumes[index % resumes.length]);
  const anyone = (/** @type {number} */ turn) => at(turn * 7919 + 13);
  const commonWord = inTurn(commonWords);
  const plain = `/resumes?companyId=${companyId}&userId=${userId}`;
  const inBusiest = resumes.filter(({ jobId }) => jobId === busiestJobId);

  /** @type {(name: string, offsetAt: (turn: number) => number) => Read} */
  const list = (name, offsetAt) => {
    /** @type {(turn: number) => Request['check']} */
    const checkAt = (turn) => (page) =>
      assertPage(page, resumes.slice(offsetAt(turn), offsetAt(turn) + 25), resumes.length);
    return {
      name,
      caller: 'recruiter',
      mostGrowth: 2,
      request(turn) {
        // The cursor that the page before would have given.
        const last = offsetAt(turn) > 0 && at(offsetAt(turn) - 1);
        const cursor = last && Buffer.from(`${last.id},${last.movedAt}`).toString('base64url');
        return {
          path: `/api/v2/resumes${cursor ? `?cursor=${cursor}` : ''}`,
          check: checkAt(turn),
        };
      },
      baseline: (turn) => ({ path: `${plain}&offset=${offsetAt(turn)}`, check: checkAt(turn) }),
    };
  };

  /** @type {(name: string, queryAt: (turn: number) => string) => Read} */
  const search = (name, queryAt) => {
    /** @type {Map<string, import('./truth.js').Resume[]>} */
    const known = new Map();
    /** @type {(query: string) => import('./truth.js').Resume[]} */
    const matches = (query) =>
      known.get(query) ?? known.set(query, matchesOf(resumes, query)).get(query) ?? [];
    return {
      name: `Search: ${name}`,
      caller: 'recruiter',
      mostGrowth: 2,
      mustBeatBaseline: true,
      request: (turn) => ({
        path: searchFor(queryAt(turn)),
        check(page) {
          const expected = matches(queryAt(turn));
          assertPage(page, expected, Math.min(expected.length, 1000));
        },
      }),
      baseline: (turn) => ({
        path: `${plain}&q=${encodeURIComponent(queryAt(turn))}`,
        check({ total, data }) {
          const words = queryAt(turn).split(' ');
          const expected = resumes.filter(({ text }) => words.every((word) => text.includes(word)));
          assertPage({ total, data }, expected, expected.length);
        },
      }),
    };
  };

  return [
    {
      name: 'Board of a 5,000-resume job',
      caller: 'recruiter',
      mostGrowth: 2,
      request: () => ({
        path: `/api/v2/jobs/${busiestJobId}/board`,
        check({ steps, archive }) {
          assert.equal(inBusiest.length, 5000);
          for (const column of [...steps, { ...archive, id: 1 }]) {
            const expected = inBusiest.filter(({ stepId }) => stepId === column.id);
            assertPage(column, expected, expected.length);
          }
        },
      }),
    },
    list('List: first page', () => 0),
    {
      ...list(
        'List: a page nine tenths down',
        (turn) => Math.floor(resumes.length * 0.9) + turn * 7,
      ),
      mustBeatBaseline: true,
    },
    search('a common word', commonWord),
    search('a rare word', inTurn(rareWords)),
    search('a full name', (turn) => anyone(turn).nameText.split(' | ')[0] ?? ''),
    search('a mobile', (turn) => anyone(turn).mobile),
    {
      name: 'A small team: list',
      caller: 'interviewer',
      mostGrowth: 2,
      request: () => ({
        path: '/api/v2/resumes',
        check: (page) => assertPage(page, fewResumes, fewResumes.length),
      }),
    },
    {
      name: 'A small team: a common word',
      caller: 'interviewer',
      mostGrowth: 2,
      request: (turn) => ({
        path: searchFor(commonWord(turn)),
        check(page) {
          const expected = matchesOf(fewResumes, commonWord(turn));
          assertPage(page, expected, expected.length);
        },
      }),
    },
    {
      name: 'Resume detail',
      caller: 'recruiter',
      mostGrowth: 2,
      request: (turn) => ({
        path: `/api/v2/resumes/${anyone(turn).id}`,
        check({ firstName, lastName, history }) {
          assert.equal(`${firstName} ${lastName}`, anyone(turn).name);
          assert.ok(history.length > 0);
        },
      }),
    },
    {
      name: 'Dashboard',
      caller: 'hr',
      request: () => ({
        path: '/api/v2/dashboard',
        check: ({ resumeCounts }) => assert.equal(resumeCounts.total, inJobs),
      }),
    },
    {
      name: "The dashboard's agenda",
      caller: 'hr',
      request: () => ({
        path: '/api/v2/dashboard/agenda',
        check: ({ stuck, assigned }) =>
          assert.deepEqual([stuck.data.length, assigned.data.length], [5, 5]),
      }),
    },
    ...Object.entries(reports).map(
      /** @returns {Read} */
      ([id, name]) => ({
        name: `Report: ${name}`,
        caller: 'hr',
        mostGrowth: 10,
        isSlow: true,
        request: (turn) => ({
          path: `/api/v2/reports/${id}?from=${daysAgo(175 + turn)}&to=${daysAgo(0)}`,
          check({ totals }) {
            // Every seeded resume is in the range, so the largest figure is of their order.
            const largest = Math.max(...totals.map((/** @type {any} */ { value }) => value ?? 0));
            assert.ok(largest > inJobs / 2, JSON.stringify(totals));
          },
        }),
      }),
    ),
    {
      name: 'Public job list',
      caller: 'visitor',
      request: (turn) => ({
        path: `/api/v2/public/companies/demo/jobs?perPage=${20 + (turn % 5)}`,
        check: ({ total, data }) =>
          assert.deepEqual([total, data.length], [openJobs, 20 + (turn % 5)]),
      }),
    },
  ];
}
