import { listAuditLog } from '@jazb/core/contract/audit-log';
import { logOut } from '@jazb/core/contract/auth';
import * as api from '@jazb/core/contract/spreadsheets';
import { expect, test, vi } from 'vitest';
import {
  fieldsOf,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
} from '../../testing/factories';
import { csvOf, download, newImport, runImport } from '../../testing/imports';
import { clientOf, origin, query } from '../../testing/server';
import { rowsIn, sheetXmlIn } from '../../testing/workbooks';

const senior = await newCompany();
const question = (key, label, type, options = []) => ({
  key,
  label,
  type,
  options,
  required: false,
});
const answers = {
  phoneNumber: '02188776655',
  nationalIdCode: '0012345679',
  genderId: 2,
  birthDate: '1375/06/21',
  maritalStatusId: 1,
  militaryServiceStatusId: 3,
  cityId: 911,
  degreeId: 5,
  expectedSalary: 25_000_000,
  coverLetter: '=HYPERLINK("https://example.com")\nخط دوم',
  skills: [{ name: 'C++' }, { name: 'اکسل' }],
  email: 'sara@example.com',
};
const form = {
  fields: fieldsOf(Object.fromEntries(Object.keys(answers).map((key) => [key, 'optional']))),
  customFields: [
    question('q_shift001', 'نوبت کاری', 'multiple', ['صبح، زود', 'شب']),
    question('q_start001', 'شروع کار', 'date'),
    question('q_years001', 'سابقه', 'number'),
  ],
};
const job = await newJob(senior, form);
const person = newPerson({ firstName: '+سارا', ...answers });
await newResume(
  senior,
  job,
  { ...person, q_shift001: ['صبح، زود', 'شب'], q_start001: '1405/01/15', q_years001: 4 },
  [],
);

const linkFor = (client, { id }) =>
  client.call(api.exportResumes, { selection: { filter: { jobId: id } } });

async function recordsIn(bytes) {
  const [headings, ...rows] = (await rowsIn(bytes)).map(({ cells }) => cells);
  return rows.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]])));
}

test('an export is right to left, with Jalali dates, zeros, answers and no formula', async () => {
  const bytes = await download(await linkFor(clientOf(senior.token, 'fa'), job));
  expect(await recordsIn(bytes)).toMatchObject([
    {
      نام: '+سارا',
      'شماره موبایل': person.mobile,
      'کد ملی': '0012345679',
      'تاریخ تولد': '1375/06/21',
      جنسیت: 'مرد',
      'حقوق درخواستی (تومان)': '25000000',
      'معرفی کوتاه': expect.stringMatching(/^=HYPERLINK/),
      مرحله: job.steps[0].name,
      'نوبت کاری': 'صبح، زود\nشب',
      'شروع کار': '1405/01/15',
    },
  ]);
  const xml = await sheetXmlIn(bytes);
  expect(xml).toContain('rightToLeft="1"');
  expect(xml).toMatch(/t="inlineStr"><is><t[^>]*>=HYPERLINK/);
  const { data } = await senior.call(listAuditLog, { category: 'export' });
  expect(data[0].text).toBe('Exported resumes to Excel, 1 in all');
});

test.each(['fa', 'en'])('an export in %s imports again as it was', async (locale) => {
  const client = clientOf(senior.token, locale);
  const bytes = await download(await linkFor(client, job));
  expect((await newImport(senior, job, bytes)).counts).toMatchObject({ skipped: 1, ready: 0 });

  const copy = await newJob(senior, form);
  await runImport(senior, await newImport(senior, copy, bytes));
  const [original] = await recordsIn(bytes);
  const [imported] = await recordsIn(await download(await linkFor(client, copy)));
  const changed = Object.keys(original).filter((key) => original[key] !== imported[key]);
  expect(changed).toEqual([locale === 'fa' ? 'منبع' : 'Source']);
});

test("the sample has every column and the job's questions, and its example is not added", async () => {
  const sample = await download(await senior.call(api.getImportSampleLink, { jobId: job.id }));
  const { fields, fieldOptions, counts } = await newImport(senior, job, sample);
  expect(fields).toEqual(fieldOptions.map(({ id }) => id).filter((id) => id !== 'fullName'));
  expect(counts).toMatchObject({ waiting: 1, ready: 0 });
});

test('every matching row is exported, even after the plan has ended', async () => {
  const company = await newCompany();
  const large = await newJob(company);
  const people = Array.from({ length: 230 }, (_, i) => [
    i < 210 ? 'سارا راد' : 'مینا راد',
    newPerson().mobile,
  ]);
  await runImport(company, await newImport(company, large, csvOf([['نام', 'موبایل'], ...people])));
  await query`update companies set plan_ends_on = '2020-01-01' where id = ${company.companyId}`;
  const link = await company.call(api.exportResumes, { selection: { filter: { q: 'سارا' } } });
  const mobiles = (await recordsIn(await download(link))).map((row) => row['Mobile number']);
  expect(link.count).toBe(210);
  expect(mobiles.sort()).toEqual(people.slice(0, 210).map(([, mobile]) => mobile));
});

test('job access holds, and sensitive columns need their right', async () => {
  const rights = ['jobs.view', 'resumes.view', 'resumes.export'];
  const outsider = await newMember(senior, rights);
  await expect(linkFor(outsider, job)).rejects.toMatchObject({ code: 403 });
  const everything = await outsider.call(api.exportResumes, { selection: { filter: {} } });
  expect(await recordsIn(await download(everything))).toEqual([]);

  const colleague = await newMember(senior, [...rights, 'jobs.all']);
  const [row] = await recordsIn(await download(await linkFor(colleague, job)));
  expect(row['Mobile number']).toBe(person.mobile);
  expect(JSON.stringify(row)).not.toMatch(/National code|salary|0012345679|25000000/);
});

test('a link lasts five minutes, and no longer than its session', async () => {
  const member = await newMember(senior, [
    'jobs.view',
    'jobs.all',
    'resumes.view',
    'resumes.export',
  ]);
  const { url } = await linkFor(member, job);
  const statusOf = async (path) => (await fetch(origin + path)).status;
  expect(await statusOf(url.replace(/-(\d+)-(\d)\./, '-1$1-$2.'))).toBe(410);
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 301_000);
  expect(await statusOf(url).finally(() => later.mockRestore())).toBe(410);
  await download({ url });
  await member.call(logOut);
  expect(await statusOf(url)).toBe(401);
});
