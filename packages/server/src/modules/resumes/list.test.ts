import { addDays, tehranToday } from '@jazb/core';
import { assignResumes, tagResumes } from '@jazb/core/contract/bulk';
import { getBoard, moveResume } from '@jazb/core/contract/pipeline';
import { listResumes } from '@jazb/core/contract/resumes';
import { deleteSavedView, listSavedViews, saveView } from '@jazb/core/contract/saved-views';
import { saveScore } from '@jazb/core/contract/scores';
import { listScoringCards } from '@jazb/core/contract/scoring-cards';
import { listTags } from '@jazb/core/contract/tags';
import { expect, test } from 'vitest';
import { newCompany, newJob, newMember, newResumes, picking } from '../../testing/factories';
import { origin, query } from '../../testing/server';

const senior = await newCompany();
const job = await newJob(senior);
const today = tehranToday();
const yearsAgo = (years) =>
  `${Number(today.slice(0, 4)) - years}${today.slice(4).replace('02-29', '02-28')}`;
const answers = (level, tools, years, day, about) => [
  { key: 'q_level', label: 'سطح', type: 'single', value: level },
  { key: 'q_tools', label: 'ابزار', type: 'multiple', value: tools },
  { key: 'q_years', label: 'سابقه', type: 'number', value: years },
  { key: 'q_day', label: 'شروع', type: 'date', value: day },
  { key: 'q_about', label: 'درباره', type: 'text', value: about },
];
const ids = await newResumes(senior, job, [
  {
    lastName: 'یزدی',
    cityId: 394,
    degreeId: 4,
    genderId: 1,
    birthDate: yearsAgo(30),
    customAnswers: answers('ارشد', ['Git', 'Figma'], 10, '2030-01-05', 'كار با اكسل'),
  },
  {
    lastName: 'پارسا',
    cityId: 122,
    degreeId: 5,
    genderId: 2,
    militaryServiceStatusId: 1,
    birthDate: addDays(yearsAgo(30), 2),
    customAnswers: answers('تازه‌کار', ['Git'], 2, '2030-03-01', 'فروش'),
  },
  { lastName: 'گلی', source: 'manual' },
  { lastName: 'تهرانی' },
  { lastName: 'آرین' },
]);
const [tag] = (await senior.call(listTags)).data;
const [card] = (await senior.call(listScoringCards)).data;
await senior.call(tagResumes, { ...picking(ids[2]), addIds: [tag.id] });
await senior.call(assignResumes, { ...picking(ids[1]), assigneeId: senior.userId });
await senior.call(moveResume, { id: ids[3], newStepId: job.steps[1].id });
for (const [index, score] of [
  [0, 12],
  [3, 18.5],
]) {
  await senior.call(saveScore, {
    id: ids[index],
    cardId: card.id,
    items: [{ competencyId: card.competencies[0].competencyId, score }],
  });
}
// Ten past midnight in Tehran, when it is still the day before in UTC.
await query`update resumes set received_at = '2024-03-19T20:40:00Z' where id = ${ids[4]}`;

const indexesOf = (rows) => rows.map(({ id }) => ids.indexOf(id));

test.each([
  [{ tagIds: [tag.id] }, [2]],
  [{ sources: ['manual', 'link'] }, [2]],
  [{ assigneeIds: [senior.userId] }, [1]],
  [{ isUnassigned: true }, [0, 2, 3, 4]],
  [{ cityIds: [394, 122], degreeIds: [5] }, [1]],
  [{ genderId: 1 }, [0]],
  [{ militaryServiceStatusIds: [1, 2] }, [1]],
  [{ minAge: 30 }, [0]],
  [{ maxAge: '۲۹' }, [1]],
  [{ from: '2024-03-20', to: '2024-03-20' }, [4]],
  [{ to: '2024-03-19' }, []],
  [{ minScore: 12, maxScore: 18 }, [0]],
  [{ answers: ['q_level=ارشد'] }, [0]],
  [{ answers: ['q_tools=Git', 'q_years<=۹'] }, [1]],
  [{ answers: ['q_years>=3'] }, [0]],
  [{ answers: ['q_day>=2030-02-01'] }, [1]],
  [{ answers: ['q_about~اکسل'] }, [0]],
  [{ answers: ['q_level=") || (1 == 1'] }, []],
  [{ tagIds: [], answers: [] }, [0, 1, 2, 3, 4]],
])('the list and the board agree on %j', async (filter, expected) => {
  const list = await senior.call(listResumes, filter);
  expect([indexesOf(list.data).sort(), list.total]).toEqual([expected, expected.length]);
  const { steps } = await senior.call(getBoard, { id: job.id, ...filter });
  expect(indexesOf(steps.flatMap(({ data }) => data)).sort()).toEqual(expected);
  expect(steps.reduce((sum, { total }) => sum + total, 0)).toBe(expected.length);
});

test.each([
  ['name', [4, 1, 3, 2, 0]],
  ['score', [3, 0, 4, 2, 1]],
  ['oldest', [4, 0, 1, 2, 3]],
  ['newest', [3, 2, 1, 0, 4]],
  ['moved', [3, 4, 2, 1, 0]],
  ['relevance', [3, 2, 1, 0, 4]],
])('sorted by %s, pages follow each other', async (sort, expected) => {
  const rows = [];
  let cursor = null;
  do {
    const page = await senior.call(listResumes, { sort, perPage: 2, cursor });
    rows.push(...page.data);
    cursor = page.nextCursor;
  } while (cursor);
  expect(indexesOf(rows)).toEqual(expected);
});

test('a list may repeat its name in the address, and a foreign cursor is refused', async () => {
  const get = async (search) =>
    (
      await fetch(`${origin}/api/v2/resumes?${search}`, {
        headers: { authorization: `Bearer ${senior.token}` },
      })
    ).json();
  expect((await get('cityIds=394&cityIds=122')).total).toBe(2);
  expect(indexesOf((await get('stepKinds=screening')).data)).toEqual([3]);
  const { nextCursor } = await senior.call(listResumes, { sort: 'name', perPage: 1 });
  for (const search of [`cursor=${nextCursor}`, 'cursor=x', 'cityIds=[1', 'answers=nonsense']) {
    expect((await get(search)).code, search).toBe(422);
  }
});

test("a view is its maker's own unless shared, and saving its name again replaces it", async () => {
  const colleague = await newMember(senior, ['jobs.view', 'jobs.all', 'resumes.view']);
  const own = await senior.call(saveView, { name: 'من', query: 'genderId=1' });
  const shared = await senior.call(saveView, {
    name: 'همه',
    query: 'minAge=1',
    jobId: job.id,
    isShared: true,
  });
  expect((await senior.call(saveView, { name: 'من', query: 'genderId=2' })).id).toBe(own.id);

  expect((await senior.call(listSavedViews)).data).toMatchObject([{ query: 'genderId=2' }]);
  expect((await colleague.call(listSavedViews, { jobId: job.id })).data).toMatchObject([
    { id: shared.id, canDelete: false },
  ]);
  expect((await colleague.attempt(deleteSavedView, { id: shared.id })).code).toBe(403);
});
