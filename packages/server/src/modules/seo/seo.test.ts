import { get } from 'node:http';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { newAd, newBoard, showAd } from '../../testing/ads';
import { newCompany, newJob, png } from '../../testing/factories';
import { origin, query, useSettings } from '../../testing/server';

/** As a crawler reads it: no script runs, and XML that is not well formed throws. */
async function read(path) {
  const response = await fetch(origin + path);
  const source = await response.text();
  const contentType = response.headers.get('content-type').includes('xml')
    ? 'text/xml'
    : 'text/html';
  const { document } = new JSDOM(source, { contentType }).window;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    status: response.status,
    source,
    all,
    texts: (selector) => all(selector).map(({ textContent }) => textContent),
    meta: (name) => all(`meta[name="${name}"], meta[property="${name}"]`)[0]?.content,
    canonical: all('link[rel=canonical]')[0]?.href,
    postings: all('script[type="application/ld+json"]').map(({ text }) => JSON.parse(text)),
  };
}

const awkward = 'C++ </script><b>"$&" ]]> مهندس';
const secret = 'بودجه پنهان';
const details = {
  title: awkward,
  provinceId: 4,
  cityId: 122,
  isRemote: true,
  minSalary: 450_000_000,
  experienceYears: 2,
  employerDescription: secret,
  duties: `<p>طراحی &amp; <strong>ساخت</strong></p><img src="data:image/png;base64,${png.toString('base64')}">`,
};

test("an ad's page carries its text, preview tags and JobPosting, and one canonical address", async () => {
  const senior = await newCompany({ name: 'آبان', site: 'example.com' });
  const job = await newAd(senior, 4, details);
  await showAd(senior, job, 2);
  await senior.call(setJobStatus, {
    id: job.id,
    isActive: true,
    deactivateAt: '2099-01-01T00:00:00Z',
  });
  const canonical = `${origin}/shahrak-isfahan/job-ad/${job.id}/2/${encodeURI('C-script-b-مهندس')}`;

  for (const path of [
    canonical.slice(origin.length),
    `/nano/job-ad/${job.id}/4`,
    `/nano?jobId=${job.id}`,
    `/job-ad/${job.id}/4/${encodeURI('عنوان-'.repeat(30))}`,
    `/job/x/job-ad/${job.id}/4`,
    `/jobOpportunity?company=${senior.slug}&job=${job.id}`,
  ]) {
    const page = await read(path);
    expect(page, path).toMatchObject({ status: 200, canonical });
    expect(page.texts('title')[0]).toContain(`استخدام ${awkward} در آبان`);
    expect(page.texts('article h1')).toEqual([awkward]);
    expect(page.texts('article')[0]).toContain('طراحی & ساخت');
    expect(page.meta('og:title')).toBe(`استخدام ${awkward} در آبان`);
    expect(page.meta('description')).toMatch(
      /^اصفهان، تمام‌وقت، دورکاری، از ۴۵.۰۰۰.۰۰۰ تومان\. طراحی & ساخت$/,
    );
    expect(page.all('b')).toEqual([]);
    expect(page.source).not.toMatch(new RegExp(`${secret}|base64`));
    expect(page.postings).toMatchObject([
      {
        '@type': 'JobPosting',
        title: awkward,
        description: '<p>طراحی &amp; <strong>ساخت</strong></p>',
        datePosted: expect.stringMatching(/^20\d\d-/),
        validThrough: '2099-01-01T00:00:00.000Z',
        employmentType: 'FULL_TIME',
        hiringOrganization: { name: 'آبان', sameAs: 'https://example.com/' },
        jobLocation: { address: { addressCountry: 'IR', addressLocality: 'اصفهان' } },
        jobLocationType: 'TELECOMMUTE',
        baseSalary: { currency: 'IRR', value: { minValue: 450_000_000, unitText: 'MONTH' } },
      },
    ]);
  }
});

test('the answers inside a page are only what the API would give', async () => {
  const job = await newAd(await newCompany(), 3, { employerDescription: secret });
  const page = await read(`/eccim/job-ad/${job.id}/3`);
  expect(JSON.parse(page.texts('#served-answers')[0]).ad.id).toBe(job.id);
  expect(page.source + (await read('/eccim')).source).not.toMatch(
    new RegExp(`${secret}|planEndsOn`),
  );
});

test('a closed job says so and drops its markup, and leaves the sitemap', async () => {
  const senior = await newCompany();
  const job = await newAd(senior, 1);
  const isMapped = async () =>
    (await read('/sitemap.xml'))
      .texts('loc')
      .some((url) => url.includes(`/job/job-ad/${job.id}/1/`));
  expect(await isMapped()).toBe(true);
  await senior.call(setJobStatus, { id: job.id, isActive: false });

  expect(await isMapped()).toBe(false);
  for (const path of [
    `/job/job-ad/${job.id}/1`,
    `/jobOpportunity?company=${senior.slug}&job=${job.id}`,
  ]) {
    const page = await read(path);
    expect(page).toMatchObject({ status: 410, postings: [], canonical: undefined });
    expect(page.meta('robots')).toBe('noindex');
    expect(page.texts('main')[0]).toContain(page.meta('og:title'));
    expect(page.meta('og:title')).toMatch(/دیگر/);
  }
  const unlisted = await newJob(senior);
  expect((await read(`/job/job-ad/${unlisted.id}/1`)).status).toBe(404);
});

test('a readable path lists its jobs as links, and only a plain search is offered for keeping', async () => {
  const job = await newAd(await newCompany(), 1, { categoryId: 13, provinceId: 6, title: 'پزشک' });
  const path = `/job/${encodeURI('استخدام-پزشکی-و-سلامت-در-استان-ایلام')}`;
  const page = await read(path);
  expect(page).toMatchObject({ status: 200, canonical: origin + path, postings: [] });
  expect(page.texts('h1')).toEqual(['استخدام پزشکی و سلامت در ایلام']);
  expect(page.all('li a').map((link) => link.getAttribute('href'))).toEqual([
    `/job/job-ad/${job.id}/1/${encodeURI('پزشک')}`,
  ]);
  expect((await read('/job?categoryId=13&provinceId=6')).canonical).toBe(origin + path);
  expect((await read(`${path}?degreeId=4`)).meta('robots')).toBe('noindex');
  expect((await read('/sitemap.xml')).texts('loc')).toContain(
    `${origin}/job/${encodeURI('استخدام-پزشکی-و-سلامت')}`,
  );
  expect((await read('/job/nonsense')).status).toBe(404);

  const odd = [
    'q=%00',
    'q=%E2%80%8F',
    `q=${'x'.repeat(999)}`,
    'degreeId=9&minSalary=-1&cityId=99999999999',
  ];
  for (const search of odd) expect((await read(`/job?${search}`)).status, search).toBe(200);
  expect((await read('/job?jobId=1e9')).status).toBe(404);
});

test("feeds list every open job of a publisher or a company, and keep users' text as text", async () => {
  const [board, senior] = [await newBoard(), await newCompany()];
  const job = await newAd(senior, board.id, details);
  await query`update jobs set work_area = ${'ونک\u0008'} where id = ${job.id}`;
  const unlisted = await newJob(senior);
  await senior.call(setJobStatus, { id: (await newAd(senior, board.id)).id, isActive: false });

  const xml = await read(`/feeds/publishers/${board.slug}.xml`);
  expect(xml.texts('source > publisher')).toEqual(['ناشر & <نمونه>']);
  expect(xml.texts('job > title')).toEqual([awkward]);
  expect(xml.texts('job > :is(referencenumber, country, streetaddress)')).toEqual([
    `${job.id}`,
    'IR',
    'ونک',
  ]);
  expect((await read(xml.texts('url')[0].slice(origin.length))).texts('article h1')).toEqual([
    awkward,
  ]);

  const rss = await read(`/feeds/companies/${senior.slug}.rss`);
  expect(rss.texts('item > guid')).toEqual([`jazb-job-${unlisted.id}`, `jazb-job-${job.id}`]);
  expect(rss.texts('item > title')[1]).toContain(awkward);
  expect(xml.source + rss.source).not.toMatch(new RegExp(`${secret}|base64`));
  expect((await fetch(`${origin}/feeds/publishers/nobody.rss`)).status).toBe(404);
});

test('a feed longer than one batch is whole', async () => {
  const senior = await newCompany();
  const { id } = await newJob(senior);
  await query`
    insert into jobs (company_id, title, category_id, province_id, cooperation_type_id, is_remote,
      duties, search_text, form_id, is_enabled, published_at)
    select company_id, title, category_id, province_id, cooperation_type_id, is_remote,
      duties, search_text, form_id, is_enabled, published_at
    from jobs, generate_series(1, 399) where id = ${id}`;
  const feed = await read(`/feeds/companies/${senior.slug}.xml`);
  expect(new Set(feed.texts('referencenumber')).size).toBe(400);
});

test('the first page of the board host is the board, and its addresses use that host', async () => {
  useSettings({ PUBLIC_BOARD_HOST: 'jobs.localhost' });
  const firstPageOf = (host) =>
    new Promise((resolve) =>
      get(origin, { headers: { host } }, (reply) => resolve(reply.resume())),
    );
  expect((await firstPageOf('jobs.localhost')).headers.location).toBe('/job');
  expect((await firstPageOf('localhost')).statusCode).toBe(200);
  expect(await (await fetch(`${origin}/robots.txt`)).text()).toContain(
    'Sitemap: http://jobs.localhost/sitemap.xml',
  );
});
