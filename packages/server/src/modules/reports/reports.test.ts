// Every expected figure is worked out by hand from the history in testing/reports.ts.
import { addDays, tehranToday } from '@jazb/core';
import { getAgenda } from '@jazb/core/contract/dashboard';
import { exportReport, getReport, reportNames } from '@jazb/core/contract/reports';
import { listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import { openWorkbook } from '../../platform/spreadsheets/open-workbook';
import { newCompany, newJob, newResumes } from '../../testing/factories';
import { newInterview } from '../../testing/interviews';
import { linkName, newHistory, range } from '../../testing/reports';
import { clientOf, origin, query } from '../../testing/server';
import { rowsIn, sheetXmlIn } from '../../testing/workbooks';

async function withOpenWork(history) {
  const { senior, member, ids } = history;
  await query`update resumes set moved_at = now() where id = ${ids.d}`;
  for (const [resumeId, days, status] of [
    [ids.c, -1, 'doing'],
    [ids.c, 0, 'open'],
    [ids.c, -5, 'done'],
    [ids.g, -1, 'open'],
    [null, 3, 'open'],
  ]) {
    await query`insert into tasks (company_id, resume_id, title, type, deadline, assignee_id, creator_id, status, notes)
      values (${senior.companyId}, ${resumeId}, '', 'other', ${addDays(tehranToday(), days)},
        ${member.userId}, ${senior.userId}, ${status}, '[]')`;
  }
  const past = await newInterview(senior, ids.c, { interviewerIds: [member.userId] });
  await query`update interviews set starts_at = '2025-03-18T06:00Z', ends_at = '2025-03-18T07:00Z' where id = ${past.id}`;
  await newInterview(senior, ids.d, { interviewerIds: [member.userId] });
  return history;
}

const history = await withOpenWork(await newHistory());

/** The totals by id, and each section as rows of a label and its values. */
async function read(name, filter = {}, who = history.senior) {
  const { totals, sections } = await who.call(getReport, { name, ...range, ...filter });
  const tableOf = ({ rows, columns }) =>
    rows.map(({ label, figures }) => [label, ...columns.map(({ id }) => figures[id].value)]);
  return {
    totals: Object.fromEntries(totals.map(({ id, value }) => [id, value])),
    ...Object.fromEntries(sections.map((section) => [section.id, tableOf(section)])),
  };
}

const [esfand, farvardin] = ['20 to 30 Esfand 1403', '1 to 11 Farvardin 1404'];
const weeks = [
  '20 to 24 Esfand 1403',
  '25 Esfand 1403 to 1 Farvardin 1404',
  '2 to 8 Farvardin 1404',
  '9 to 11 Farvardin 1404',
];
const byLink = `Identified link: ${linkName}`;

test('visits fall in Tehran weeks from Saturday, and in Jalali months', async () => {
  expect(await read('visit')).toEqual({
    totals: { views: 8, applications: 6, conversion: 75, phoneShare: 75 },
    views: [
      [weeks[0], 2, 2, 100],
      [weeks[1], 4, 2, 50],
      [weeks[2], 1, 1, 100],
      [weeks[3], 1, 1, 100],
    ],
    sources: [
      ['Company website', 5, 4, 80],
      [byLink, 3, 2, 66.7],
    ],
    jobs: [
      ['Sales', 6, 4, 66.7],
      ['Other', 2, 2, 100],
    ],
    devices: [
      ['Mobile phone', 6, 75],
      ['Computer or tablet', 2, 25],
    ],
    systems: [
      ['Android', 6, 75],
      ['Windows', 1, 12.5],
      ['Other or unknown', 1, 12.5],
    ],
    browsers: [['Other or unknown', 8, 100]],
  });
  const months = await read('visit', { from: '2025-02-19', to: '2025-05-01', groupBy: 'month' });
  expect(months.views).toEqual([
    ['Esfand 1403', 5, 5, 100],
    ['Farvardin 1404', 5, 3, 60],
    ['1 to 11 Ordibehesht 1404', 0, 0, null],
  ]);
});

test('candidates: the funnel, stays, hires, sources, reasons and who they are', async () => {
  const { reasons } = history;
  expect(await read('jobSeeker', { groupBy: 'month' })).toEqual({
    // The hires took 5, 11 and 9.5 days, and the first of them applied before the range.
    totals: { received: 7, waiting: 3, hires: 3, daysToHire: 9.5 },
    arrivals: [
      [esfand, 4, 1, 2, 1],
      [farvardin, 3, 1, 1, 1],
    ],
    funnel: [
      ['Resumes received', 7, null],
      ['Screening', 4, 57.1],
      ['Interview', 3, 75],
      ['Offer', 2, 66.7],
      ['Hired', 2, 100],
    ],
    timeInStep: [
      ['New', 3, 2], // 2, 1, 3, 4 and 9.5 days
      ['Screening', 3, 1], // 4 and 2
      ['Interview', 2, 0], // 3 and 1
      ['Offer', 2, 0],
    ],
    sources: [
      ['Company website', 4, 2, 1, 1, 25],
      [byLink, 2, 1, 1, 1, 50],
      ['Added by hand', 1, 0, 0, 0, 0],
    ],
    timeToHire: [
      [esfand, 1, 5],
      [farvardin, 2, 10.3],
    ],
    rejectReasons: [
      [reasons[0].name, 2, 100],
      [reasons[1].name, 1, 50],
    ],
    gender: [
      ['Female', 2, 28.6],
      ['Male', 1, 14.3],
      ['Not given', 4, 57.1],
    ],
    degree: [
      ["Bachelor's", 2, 28.6],
      ["Master's", 1, 14.3],
      ['Not given', 4, 57.1],
    ],
    age: [
      ['24 and younger', 1, 14.3],
      ['25 to 29', 1, 14.3],
      ['50 and older', 1, 14.3],
      ['Not given', 4, 57.1],
    ],
    city: [
      ['تهران', 2, 28.6],
      ['Not given', 5, 71.4],
    ],
  });
});

test('colleagues: what each did in the range, and what is open and late now', async () => {
  const [senior, member] = ['نگار فرهمندی', 'همکار فرهمندی'];
  expect(await read('employee')).toEqual({
    totals: { workedOn: 7, stuck: 3, tasks: 4, lateTasks: 2 },
    activity: [
      [weeks[0], 2, 0, 0, 0, 0],
      [weeks[1], 6, 1, 0, 0, 0],
      [weeks[2], 0, 1, 1, 0, 0],
      [weeks[3], 1, 0, 0, 0, 0],
    ],
    members: [
      [senior, 5, 6, 1, 0, 0, 0],
      [member, 3, 3, 1, 1, 0, 0],
    ],
    openWork: [
      [member, 2, 1, 4, 2, 1, 1],
      ['No assignee', 2, 2, 0, 0, 0, 0],
    ],
  });
});

test('a count of acts, a rate and a duration lead to the resumes that they come from', async () => {
  const { senior } = history;
  const reportOf = (name) => senior.call(getReport, { name, ...range });
  const totalOf = async ({ basis }) => {
    const headers = { authorization: `Bearer ${senior.token}` };
    return (await (await fetch(`${origin}${listResumes.path}?${basis}`, { headers })).json()).total;
  };
  const [, colleague] = (await reportOf('employee')).sections[1].rows;
  const { rejections, notes, scores } = colleague.figures;
  expect(await Promise.all([rejections, notes, scores].map(totalOf))).toEqual([1, 1, 0]);
  for (const [name, countId, figureId] of [
    ['visit', 'applications', 'conversion'],
    ['jobSeeker', 'hires', 'daysToHire'],
  ]) {
    const totals = Object.fromEntries((await reportOf(name)).totals.map((each) => [each.id, each]));
    expect(await totalOf(totals[figureId])).toBe(totals[countId].value);
  }
});

test('messages: cancelled ones are left out, and failed ones cost nothing', async () => {
  expect(await read('message', { groupBy: 'month' })).toEqual({
    totals: { sms: 5, email: 1, deliveryRate: 75, cost: 13_000 },
    volume: [
      [esfand, 3, 0, 66.7, 2],
      [farvardin, 2, 1, 100, 2],
    ],
    delivery: [
      ['Delivered', 3, 0, 1],
      ['Sent', 1, 1, 2],
      ['Failed', 1, 0, 1],
    ],
    failures: [['The recipient blocks advertising lines', 1]],
    cost: [
      [esfand, 3, 6000],
      [farvardin, 2, 7000],
    ],
    patterns: [
      ['Other messages to candidates', 3, 6000],
      ['Welcome', 2, 6000],
      ['Notices to colleagues', 1, 1000],
    ],
  });
});

test("a job, a department or a member's own jobs narrow every report alike", async () => {
  const { senior, member, sales, other, pool, departmentId } = history;
  const totalsOfSales = {
    visit: { views: 6, applications: 4, conversion: 66.7, phoneShare: 83.3 },
    jobSeeker: { received: 5, waiting: 2, hires: 2, daysToHire: 8 },
    employee: { workedOn: 6, stuck: 2, tasks: 2, lateTasks: 1 },
    message: { sms: 3, email: 1, deliveryRate: 66.7, cost: 6000 },
  };
  for (const [name, totals] of Object.entries(totalsOfSales)) {
    const ofJob = await read(name, { jobId: sales.id });
    expect(ofJob.totals).toEqual(totals);
    expect(await read(name, { departmentId })).toEqual(ofJob);
    expect(await read(name, {}, member)).toEqual(ofJob);
  }
  const asking = (jobId) => ({ name: 'visit', jobId });
  expect(await member.attempt(getReport, asking(other.id))).toMatchObject({ code: 403 });
  expect(await member.attempt(exportReport, asking(other.id))).toMatchObject({ code: 403 });
  expect(await senior.attempt(getReport, asking(pool.id))).toMatchObject({ code: 404 });
});

test('the list behind every figure holds exactly that many resumes', async () => {
  const { senior, member, departmentId, ids } = history;
  // A withdrawal has a reason of its own, and a source may have lost its name.
  const reasons = JSON.stringify([{ id: 0, name: 'withdrew' }]);
  await query`update resumes set archived_at = now(), reject_reasons = ${reasons}::text::jsonb, source = 'link' where id = ${ids.late}`;
  const mismatches = [];
  const followed = new Set();
  for (const [who, filter] of [
    [senior, { groupBy: 'week', to: '2025-04-01' }],
    [senior, { groupBy: 'month', departmentId }],
    [member, { groupBy: 'month' }],
  ]) {
    for (const { id: name } of reportNames) {
      const { totals, sections } = await who.call(getReport, { name, ...range, ...filter });
      const cells = sections.flatMap(({ rows }) =>
        rows.flatMap((row) => Object.values(row.figures)),
      );
      for (const { value, resumes } of [...totals, ...cells].filter((figure) => figure.resumes)) {
        const response = await fetch(`${origin}${listResumes.path}?perPage=1&${resumes}`, {
          headers: { authorization: `Bearer ${who.token}` },
        });
        const { total } = await response.json();
        if (total !== value) mismatches.push({ name, resumes, value, total });
        followed.add(resumes);
      }
    }
  }
  expect(mismatches).toEqual([]);
  expect(followed.size).toBeGreaterThan(150);
  expect([...followed].join()).toContain('hasWithdrawn=true');
}, 60_000);

test('idleDays lists what the dashboard calls stuck: undecided, in an active job', async () => {
  const senior = await newCompany();
  const [job, closed] = [await newJob(senior), await newJob(senior)];
  const [fresh, idle, archived, hired] = await newResumes(senior, job, [{}, {}, {}, {}]);
  await newResumes(senior, closed, [{}]);
  await query`update resumes set moved_at = now() - interval '169 hours' where company_id = ${senior.companyId}`;
  await query`update resumes set moved_at = now() - interval '167 hours' where id = ${fresh}`;
  await query`update resumes set archived_at = now() where id = ${archived}`;
  await query`update resumes set step_id = ${job.steps.at(-1).id} where id = ${hired}`;
  await query`update jobs set deactivate_at = now() - interval '1 second' where id = ${closed.id}`;

  expect(await senior.call(listResumes, { idleDays: 7 })).toMatchObject({
    total: 1,
    data: [{ id: idle }],
  });
  expect((await senior.call(getAgenda)).stuck).toMatchObject({
    total: 1,
    data: [{ resumeId: idle }],
  });
  expect(await senior.call(listResumes, { idleDays: 0 })).toMatchObject({ total: 2 });
});

test('a range has a default, and a bad one is refused with its cause', async () => {
  const { senior } = history;
  expect(await senior.call(getReport, { name: 'visit', to: '2025-03-21' })).toMatchObject({
    from: '2024-10-22', // 1 Aban 1403
    groupBy: 'month',
  });
  for (const [from, cause] of [
    ['2025-04-01', 'past its end'],
    ['2019-01-01', 'five years'],
    ['1404/13/01', 'Jalali date'],
  ]) {
    const { errors } = await senior.attempt(getReport, { name: 'visit', ...range, from });
    expect(errors.from).toContain(cause);
  }
});

test("an export has a sheet for each table, with numbers as numbers and users' text as text", async () => {
  const download = async (locale, name, alter = (url) => url) => {
    const { url } = await clientOf(history.senior.token, locale).call(exportReport, {
      name,
      ...range,
    });
    const response = await fetch(origin + alter(url));
    return response.ok ? Buffer.from(await response.arrayBuffer()) : response.status;
  };
  const english = await download('en', 'visit');
  expect((await rowsIn(english, 2)).map(({ cells }) => cells)).toEqual([
    ['Source', 'Ad views', 'Resumes sent', 'Conversion (percent)'],
    ['Company website', '5', '4', '80'],
    [byLink, '3', '2', '66.7'],
  ]);
  expect(await sheetXmlIn(english)).toMatch(/rightToLeft="0".*<v>8<\/v>/s);
  expect(await sheetXmlIn(await download('fa', 'visit'))).toContain('rightToLeft="1"');
  // Excel refuses a workbook in which two sheets have one name.
  for (const locale of ['fa', 'en']) {
    for (const { id } of reportNames) {
      const names = (await openWorkbook(await download(locale, id))).map(({ name }) => name);
      expect(names.length).toBeGreaterThan(3);
      expect(new Set(names).size).toBe(names.length);
    }
  }
  expect(await download('en', 'visit', (url) => url.replace('order=', 'order=x'))).toBe(410);
});
