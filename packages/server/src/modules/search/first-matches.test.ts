import { getBoard } from '@jazb/core/contract/pipeline';
import { listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import { newCompany, newJob, newMember, newResumes, teamOf } from '../../testing/factories';
import { query } from '../../testing/server';
import { mostRareMatches } from './first-matches';

test('a common word gives the same pages, boards and totals as reading every resume would', async () => {
  const senior = await newCompany();
  const reviewer = await newMember(senior, ['jobs.view', 'resumes.view']);
  const [big, small] = [await newJob(senior), await newJob(senior, { users: teamOf(reviewer) })];
  const personAt = (_, index) => ({
    firstName: 'ظ',
    lastName: index % 15 === 0 ? 'فروشنده' : 'ظ',
    email: null,
    // The matches that the index gives first hold too few of these to count them by.
    genderId: index < 1400 ? 1 : 2,
    coverLetter: `${index % 20 === 1 ? 'خرید' : 'فروش'} ${index % 3 === 0 ? 'بیمه' : 'کتاب'}`,
  });
  await newResumes(senior, small, Array.from({ length: 150 }, personAt));
  await newResumes(senior, big, Array.from({ length: mostRareMatches + 600 }, personAt));
  // Times that follow neither the ids nor each other, with ties, several to a second.
  await query`update resumes set received_at = now() - (id * 37 % 900) * interval '0.1 second',
    moved_at = now() - (id * 53 % 700) * interval '0.1 second' where company_id = ${senior.companyId}`;
  await query`analyze resumes, resume_search`;
  const all =
    await query`select id, job_id, gender_id, last_name, last_name || ' ' || cover_letter as text,
      extract(epoch from received_at)::float8 as received, extract(epoch from moved_at)::float8 as moved
    from resumes where company_id = ${senior.companyId}`;
  const ranks = {
    moved: (row) => row.moved,
    newest: (row) => row.received,
    relevance: (row) => row.received + (row.last_name === 'ظ' ? 0 : 1e6),
  };
  const sells = ({ text }) => text.includes('فروش');
  expect(all.filter(sells).length).toBeGreaterThan(mostRareMatches);

  for (const [member, filter, isMatch] of [
    [senior, { q: 'فروش' }, sells],
    [senior, { q: 'فروش -کتاب' }, (row) => sells(row) && !row.text.includes('کتاب')],
    [senior, { q: 'فروش', jobId: big.id }, (row) => sells(row) && row.job_id === big.id],
    [senior, { q: 'فروش', genderId: 2 }, (row) => sells(row) && row.gender_id === 2],
    [reviewer, { q: 'فروش' }, (row) => sells(row) && row.job_id === small.id],
  ]) {
    for (const [sort, rankOf] of Object.entries(ranks)) {
      const expected = all.filter(isMatch).sort((a, b) => rankOf(b) - rankOf(a) || b.id - a.id);
      const first = await member.call(listResumes, { ...filter, sort, perPage: 100 });
      const second = await member.call(listResumes, {
        ...filter,
        sort,
        perPage: 100,
        cursor: first.nextCursor,
      });
      const total = filter.jobId ? expected.length : Math.min(expected.length, 1000);
      expect(
        [
          [...first.data, ...second.data].map(({ id }) => id),
          first.total,
          second.total,
          first.totalIsCapped,
        ],
        JSON.stringify([filter, sort]),
      ).toEqual([
        expected.slice(0, 200).map(({ id }) => id),
        total,
        total,
        total < expected.length,
      ]);
    }
  }

  for (const job of [big, small]) {
    const expected = all
      .filter((row) => sells(row) && !row.text.includes('کتاب') && row.job_id === job.id)
      .sort((a, b) => b.moved - a.moved || b.id - a.id);
    const [{ data, total }] = (await senior.call(getBoard, { id: job.id, q: 'فروش -کتاب' })).steps;
    expect([data.map(({ id }) => id), total]).toEqual([
      expected.slice(0, 25).map(({ id }) => id),
      expected.length,
    ]);
  }
});
