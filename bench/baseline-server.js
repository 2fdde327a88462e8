// The list and the search as they are commonly written: B-tree indexes, ILIKE, an exact count and
// OFFSET. It does less for each request than Jazb does: no session, no row-level security, no
// counts of notes and scores on a row, no snippets and no compression.
import { createServer } from 'node:http';
import pg from 'pg';

// As in Jazb, where compiling a plan costs more than it saves.
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, options: '-c jit=off' });

/**
 * @param {URLSearchParams} query
 * @returns {Promise<object>}
 */
async function listResumes(query) {
  const words = query.get('q')?.split(' ') ?? [];
  const companyId = query.get('companyId');
  const { rows: jobs } = await pool.query(
    `select id from jobs where company_id = $1
       and (is_pool or id in (select job_id from job_members where user_id = $2))`,
    [companyId, query.get('userId')],
  );
  const condition = [
    'company_id = $1 and job_id = any($2)',
    ...words.map((_, index) => `text ilike $${index + 3}`),
  ].join(' and ');
  const values = [companyId, jobs.map(({ id }) => id), ...words.map((word) => `%${word}%`)];
  const page = await pool.query(
    `select page.*, jobs.title, job_steps.name
     from (
       select id, job_id, step_id, first_name, last_name, mobile, email, headline, moved_at
       from baseline.resumes where ${condition}
       order by moved_at desc, id desc limit 25 offset ${Number(query.get('offset'))}
     ) as page
     join jobs on jobs.id = page.job_id join job_steps on job_steps.id = page.step_id
     order by moved_at desc, page.id desc`,
    values,
  );
  const count = await pool.query(
    `select count(*) from baseline.resumes where ${condition}`,
    values,
  );
  return { data: page.rows, total: Number(count.rows[0].count) };
}

createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  response.end(JSON.stringify(pathname === '/resumes' ? await listResumes(searchParams) : {}));
}).listen(Number(process.env.PORT), '127.0.0.1');
