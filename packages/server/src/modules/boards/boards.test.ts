import { readSeoPath, searchAddress } from '@jazb/core/contract/board-address';
import { getAd, getHostedBoard, listPublisherJobs } from '@jazb/core/contract/boards';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { listProvinces } from '@jazb/core/contract/lookups';
import { expect, test } from 'vitest';
import { newAd, newBoard, showAd } from '../../testing/ads';
import { newCompany, newJob, newPerson, newResume } from '../../testing/factories';
import { anyone, clientOf, query } from '../../testing/server';

const titlesOn = async ({ slug }, filter = {}) =>
  (await anyone.call(listPublisherJobs, { slug, ...filter })).data.map(({ title }) => title).sort();

test('a board shows only the open jobs that its publisher has approved', async () => {
  const [board, elsewhere, senior] = [await newBoard(), await newBoard(), await newCompany()];
  const shown = await newAd(senior, board.id, {
    title: 'shown',
    employerDescription: 'بودجه پنهان',
  });
  const closed = await newAd(senior, board.id);
  await senior.call(setJobStatus, { id: closed.id, isActive: false });
  const takenDown = await newAd(senior, board.id);
  await query`update publications set status = 'cancelled' where job_id = ${takenDown.id}`;
  const waiting = await newJob(senior);
  await showAd(senior, waiting, board.id, 'waiting');
  const theirs = await newAd(senior, elsewhere.id);

  expect(await titlesOn(board)).toEqual(['shown']);
  const ads = await Promise.all(
    [shown, closed, takenDown, waiting, theirs].map(({ id }) =>
      anyone.attempt(getAd, { slug: board.slug, id }),
    ),
  );
  expect(ads.map(({ code }) => code)).toEqual([200, 410, 410, 404, 404]);
  expect(
    JSON.stringify([ads, await anyone.call(listPublisherJobs, { slug: board.slug })]),
  ).not.toContain('پنهان');

  await query`update publishers set is_active = false where id = ${board.id}`;
  expect((await anyone.attempt(listPublisherJobs, { slug: board.slug })).code).toBe(404);
});

test('each filter keeps what suits the person, and a job that asks nothing suits everyone', async () => {
  const board = await newBoard();
  const [first, second] = [await newCompany({ name: 'كاشي‌سازی آريا' }), await newCompany()];
  await newAd(second, board.id, { title: 'open' });
  await newAd(
    first,
    board.id,
    {
      title: 'senior',
      categoryId: 2,
      provinceId: 4,
      cityId: 122,
      isRemote: true,
      minSalary: 5e8,
      experienceYears: 5,
      minDegreeId: 5,
      genderId: 2,
    },
    { militaryServiceStatusId: 6 },
  );
  await newAd(
    second,
    board.id,
    { title: 'intern', cooperationTypeId: 4, minSalary: 1e8, minDegreeId: 2 },
    { militaryServiceStatusId: 3 },
  );

  for (const [filter, titles] of [
    [{ q: 'کاشی سازی اریا' }, ['senior']],
    [{ q: 'senior کاشی' }, ['senior']],
    [{ q: 'intern کاشی' }, []],
    [{ q: 'اصفهان' }, ['senior']],
    [{ categoryId: 1 }, ['intern', 'open']],
    [{ provinceId: 4 }, ['senior']],
    [{ cityId: 122 }, ['senior']],
    [{ cooperationTypeId: 4 }, ['intern']],
    [{ isRemote: true }, ['senior']],
    [{ minSalary: 1e8 }, ['intern', 'senior']],
    [{ minSalary: 1e8 + 1 }, ['senior']],
    [{ experienceYears: 0 }, ['intern', 'open']],
    [{ experienceYears: 5 }, ['intern', 'open', 'senior']],
    [{ degreeId: 4 }, ['intern', 'open']],
    [{ degreeId: 1 }, ['open']],
    [{ genderId: 1 }, ['intern', 'open']],
    [{ genderId: 1, militaryServiceStatusId: 5 }, ['intern', 'open']],
    [{ militaryServiceStatusId: 2 }, ['open', 'senior']],
    [{ militaryServiceStatusId: 3 }, ['intern', 'open']],
    [{ militaryServiceStatusId: 5 }, ['open']],
  ]) {
    expect(await titlesOn(board, filter), JSON.stringify(filter)).toEqual(titles);
  }

  const page = await anyone.call(listPublisherJobs, { slug: board.slug, perPage: 2 });
  const rest = await anyone.call(listPublisherJobs, { slug: board.slug, cursor: page.nextCursor });
  expect([...page.data, ...rest.data].map(({ title }) => title)).toEqual([
    'intern',
    'senior',
    'open',
  ]);
  expect(page.total).toBe(3);
});

test('every search that a board can put in its path is read back as the same search', async () => {
  const [board, senior] = [await newBoard(), await newCompany()];
  const { data: provinces } = await clientOf('', 'fa').call(listProvinces, {});
  const everywhere = provinces.flatMap(({ id, cities }) =>
    cities.map((city) => ({ ...city, provinceId: id })),
  );
  const twin = everywhere.find((city) =>
    everywhere.some(({ id, name }) => name === city.name && id !== city.id),
  );
  const places = everywhere.filter(({ name }) => [twin.name, 'تهران', 'قم'].includes(name));
  for (const { id: cityId, provinceId } of places)
    await newAd(senior, board.id, { provinceId, cityId });
  const { terms } = await anyone.call(getHostedBoard, { slug: board.slug });
  expect(terms.cities).toHaveLength(places.length);
  expect(terms.categories.find(({ id }) => id === 1).jobCount).toBe(places.length);

  const wheres = [
    {},
    ...terms.provinces.map(({ id }) => ({ provinceId: id })),
    ...places.map(({ id, provinceId }) => ({ provinceId, cityId: id })),
  ];
  const whats = [{}, ...terms.categories.map(({ id }) => ({ categoryId: id }))];
  const hows = [
    {},
    { isRemote: true },
    ...terms.cooperationTypes.map(({ id }) => ({ cooperationTypeId: id })),
  ];
  const searches = wheres.flatMap((where, index) =>
    whats.map((what, other) => ({ ...where, ...what, ...hows[(index + other) % hows.length] })),
  );
  const pathOf = (search) => decodeURIComponent(searchAddress('', search, terms).pathname.slice(1));
  expect(searches.map((search) => readSeoPath(pathOf(search), terms))).toEqual(searches);
  expect(pathOf({ categoryId: 5, cooperationTypeId: 2, provinceId: 8, cityId: 394 })).toBe(
    'استخدام-منابع-انسانی-پاره-وقت-در-تهران',
  );
  expect(readSeoPath('استخدام-منابع-انساني', terms)).toEqual({ categoryId: 5 });
  expect(readSeoPath('استخدام-در-ناکجا', terms)).toBeNull();
});

test('an application is credited to a publisher only if that publisher has shown the job', async () => {
  const [board, other, senior] = [await newBoard(), await newBoard(), await newCompany()];
  const job = await newAd(senior, board.id);
  const sourceBy = async (publisher) => {
    const { source, sourceName } = await newResume(senior, job, { ...newPerson(), publisher });
    return [source, sourceName];
  };
  expect(await sourceBy(board.slug)).toEqual(['publisher', 'ناشر & <نمونه>']);
  expect(await sourceBy(String(board.id))).toEqual(['publisher', 'ناشر & <نمونه>']);
  expect(await sourceBy(other.slug)).toEqual(['careers', null]);
  expect(await sourceBy('nobody')).toEqual(['careers', null]);
});
