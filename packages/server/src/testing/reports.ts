// A small history around Nowruz 1404, which was Friday 21 March 2025. Times are Tehran's.
import { createDepartment } from '@jazb/core/contract/departments';
import { createLink } from '@jazb/core/contract/links';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getPool } from '@jazb/core/contract/pool';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { newCompany, newJob, newMember, newResumes, teamOf } from './factories';
import { query } from './server';

/** From Monday 20 Esfand to Monday 11 Farvardin. Weeks begin on 15, 22 and 29 March. */
export const range = { from: '2025-03-10', to: '2025-03-31' };
export const linkName = '=SUM(1) & <b>';

const at = (time) => `2025-${time}:00+03:30`;
const bornYearsAgo = (years, days) => {
  const now = new Date(Date.now() + 3.5 * 3_600_000);
  const born = Date.UTC(now.getUTCFullYear() - years, now.getUTCMonth(), now.getUTCDate() + days);
  return new Date(born).toISOString().slice(0, 10);
};

export async function newHistory() {
  const senior = await newCompany();
  const { companyId } = senior;
  const member = await newMember(senior, [
    'jobs.view',
    'resumes.view',
    'resumes.move',
    'reports.view',
  ]);
  const { id: departmentId } = await senior.call(createDepartment, { name: 'فروش' });
  const sales = await newJob(senior, {
    data: { title: 'Sales', departmentId },
    users: teamOf(member),
  });
  const other = await newJob(senior, { data: { title: 'Other' } });
  const pool = { id: (await senior.call(getPool)).jobId };
  const { id: linkId } = await senior.call(createLink, { name: linkName, jobId: sales.id });
  const reasons = (await senior.call(listRejectReasons, { companyId })).data.slice(0, 2);

  /** Each move is who made it, when, and the kind of step or the reasons for rejection. */
  async function resume(job, received, details = {}, moves = []) {
    const [id] = await newResumes(senior, job, [details]);
    const backdate = async (time) => {
      await query`update resume_history set at = ${at(time)} where resume_id = ${id} and at > '2025-06-01'`;
      await query`update resumes set moved_at = ${at(time)} where id = ${id}`;
    };
    const link = details.source === 'link' ? linkId : null;
    await query`update resumes set received_at = ${at(received)}, link_id = ${link} where id = ${id}`;
    await backdate(received);
    for (const [actor, time, to] of moves) {
      const place = Array.isArray(to)
        ? { newStepId: 1, rejectReasons: { ids: to.map((reason) => reason.id) } }
        : { newStepId: job.steps.find(({ kind }) => kind === to).id };
      await actor.call(moveResume, { id, ...place });
      await backdate(time);
    }
    return id;
  }

  const woman = { genderId: 1, degreeId: 4, cityId: 394 };
  const ids = {
    a: await resume(
      sales,
      '03-10T00:00',
      { source: 'link', ...woman, birthDate: bornYearsAgo(25, -1) },
      [
        [member, '03-12T00:00', 'screening'],
        [member, '03-16T00:00', 'interview'],
        [senior, '03-19T00:00', 'offer'],
        [senior, '03-21T00:00', 'hired'],
      ],
    ),
    b: await resume(
      sales,
      '03-14T23:59',
      { source: 'link', ...woman, birthDate: bornYearsAgo(25, 2) },
      [
        [member, '03-15T23:59', 'screening'],
        [member, '03-17T23:59', reasons],
      ],
    ),
    c: await resume(sales, '03-15T00:00', { genderId: 2, degreeId: 5, birthDate: '1960-01-01' }, [
      [senior, '03-18T00:00', 'interview'],
      [senior, '03-19T00:00', 'screening'],
    ]),
    d: await resume(sales, '03-20T23:59'),
    e: await resume(sales, '03-21T00:00', { source: 'manual' }, [
      [senior, '03-25T00:00', [reasons[0]]],
    ]),
    f: await resume(other, '03-22T00:00', {}, [[senior, '03-31T12:00', 'hired']]),
    g: await resume(other, '03-31T23:59'),
    early: await resume(sales, '03-09T23:59', {}, [[senior, '03-14T23:59', 'hired']]),
    late: await resume(sales, '04-01T00:00'),
    pooled: await resume(pool, '03-15T12:00'),
  };

  for (const [index, [job, time, link, os]] of [
    [sales, '03-09T23:59', null, 'Windows'],
    [sales, '03-10T00:00', linkId, 'Android'],
    [sales, '03-14T23:59', linkId, 'Android'],
    [sales, '03-15T00:00', linkId, 'Android'],
    [sales, '03-20T23:59', null, 'Android'],
    [sales, '03-21T00:00', null, 'Windows'],
    [sales, '03-21T23:59', null, 'Android'],
    [other, '03-22T00:00', null, null],
    [other, '03-31T23:59', null, 'Android'],
    [other, '04-01T00:00', null, 'Android'],
    [pool, '03-15T12:00', null, 'Android'],
  ].entries()) {
    await query`insert into visits (company_id, job_id, link_id, visitor_id, is_mobile, os, created_at)
      values (${companyId}, ${job.id}, ${link}, ${`v${index}`}, ${os === 'Android'}, ${os}, ${at(time)})`;
  }

  for (const [resumeId, time, channel, status, cost] of [
    [ids.a, '03-09T23:59', 'sms', 'delivered', 9000],
    [ids.a, '03-10T00:00', 'sms', 'delivered', 2000],
    [ids.a, '03-20T23:59', 'sms', 'delivered', 4000],
    [ids.b, '03-20T10:00', 'sms', 'failed', 2000],
    [ids.b, '03-21T00:00', 'email', 'sent', 0],
    [ids.e, '03-25T00:00', 'sms', 'cancelled', 2000],
    [ids.f, '03-31T23:59', 'sms', 'sent', 6000],
    [null, '03-25T00:00', 'sms', 'delivered', 1000],
    [ids.pooled, '03-25T00:00', 'sms', 'delivered', 9000],
  ]) {
    await query`insert into messages (company_id, resume_id, audience, channel, recipient, sender_name,
        pattern_name, subject, text, status, failure, cost, created_at)
      values (${companyId}, ${resumeId}, ${resumeId ? 'candidate' : 'user'}, ${channel}, '', '',
        ${resumeId === ids.a ? 'Welcome' : null}, '', '', ${status},
        ${status === 'failed' ? 'blocked' : null}, ${cost}, ${at(time)})`;
  }

  await query`insert into notes (company_id, resume_id, author_id, text, created_at)
    values (${companyId}, ${ids.d}, ${member.userId}, 'note', ${at('03-22T00:00')})`;
  await query`update resumes set assignee_id = ${member.userId} where id in (${ids.a}, ${ids.c}, ${ids.d})`;
  return { senior, member, sales, other, pool, departmentId, reasons, ids };
}
