// What the answers must be, worked out from the stored rows without any of the server's queries.
import assert from 'node:assert/strict';

/**
 * @typedef {object} Resume
 * @property {number} id
 * @property {number} jobId
 * @property {number} stepId
 * @property {number} movedAt
 * @property {number} receivedAt
 * @property {string} name
 * @property {string} mobile
 * @property {string} nameText
 * @property {string} text
 *
 * @typedef {object} Truth
 * @property {number} companyId
 * @property {number} userId the recruiter's
 * @property {Resume[]} resumes those that the recruiter may see, last moved first
 * @property {Resume[]} fewResumes those that the interviewer may see, in the same order
 * @property {number} inJobs how many resumes the company has outside its talent pool
 * @property {string} midDay the Tehran day from which just over half of them were received
 * @property {number} sinceMidDay
 * @property {number} busiestJobId
 * @property {number} openJobs
 */

/**
 * @param {import('pg').Client} db
 * @param {string} email a member's
 * @returns {Promise<Resume[]>}
 */
async function resumesOf(db, email) {
  const { rows } = await db.query(
    `with member as (select users.*, rights from users join roles on roles.id = role_id where email = $1)
     select resumes.id, job_id as "jobId", board_step_id as "stepId", mobile,
       (extract(epoch from moved_at) * 1000)::float8 as "movedAt",
       (extract(epoch from received_at) * 1000)::float8 as "receivedAt",
       first_name || ' ' || last_name as name, search_text as "nameText", text
     from resumes join resume_search on resume_id = resumes.id
     where job_id in (select job_id from job_members join member on member.id = user_id)
       or job_id in (select jobs.id from jobs join member using (company_id)
         where is_pool and 'pool.use' = any(rights))`,
    [email],
  );
  return rows.sort((a, b) => b.movedAt - a.movedAt || b.id - a.id);
}

/**
 * @param {import('pg').Client} db
 * @returns {Promise<Truth>}
 */
export async function readTruth(db) {
  const { rows: facts } = await db.query(`
    select id as "userId", company_id as "companyId",
      to_char(current_date - 88, 'YYYY-MM-DD') as "midDay",
      (select count(*)::int from resumes where company_id = users.company_id
        and received_at at time zone 'Asia/Tehran' >= current_date - 88) as "sinceMidDay",
      (select count(*)::int from resumes join jobs on jobs.id = job_id
        where jobs.company_id = users.company_id and not is_pool) as "inJobs",
      (select job_id from resumes group by 1 order by abs(count(*) - 5000), 1 limit 1) as "busiestJobId",
      (select count(*)::int from jobs where company_id = users.company_id and is_enabled
        and not is_pool and coalesce(deactivate_at > now(), true)) as "openJobs"
    from users where email = 'recruiter@example.com'`);
  const resumes = await resumesOf(db, 'recruiter@example.com');
  return { ...facts[0], resumes, fewResumes: await resumesOf(db, 'interviewer@example.com') };
}

/**
 * The matches of some folded words, best first. Each starts a word, and may run across spaces.
 * @param {Resume[]} resumes
 * @param {string} query
 * @returns {Resume[]}
 */
export function matchesOf(resumes, query) {
  const patterns = query.split(' ').map((word) => new RegExp(`(?<![^ ])${[...word].join(' ?')}`));
  const isIn = (/** @type {string} */ text) => patterns.every((pattern) => pattern.test(text));
  return resumes
    .filter(({ text }) => isIn(text))
    .map((resume) => ({ resume, rank: resume.receivedAt + (isIn(resume.nameText) ? 1e14 : 0) }))
    .sort((a, b) => b.rank - a.rank || b.resume.id - a.resume.id)
    .map(({ resume }) => resume);
}

/**
 * @param {{ data: { id: number }[], total: number }} page
 * @param {Resume[]} rows from the page's first
 * @param {number} total
 * @returns {void}
 */
export function assertPage(page, rows, total) {
  const idsOf = (/** @type {{ id: number }[]} */ some) => some.map(({ id }) => id);
  assert.deepEqual([idsOf(page.data), page.total], [idsOf(rows.slice(0, 25)), total]);
}
