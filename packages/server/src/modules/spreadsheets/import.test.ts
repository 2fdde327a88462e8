import { getResume, listResumes } from '@jazb/core/contract/resumes';
import * as api from '@jazb/core/contract/spreadsheets';
import { expect, test } from 'vitest';
import { messagesTo, newCompany, newJob, newMember, newPerson } from '../../testing/factories';
import { csvOf, download, newImport, runImport, settled, uploadSheet } from '../../testing/imports';
import { query, services } from '../../testing/server';
import { rowsIn, windows1256, xlsxOf } from '../../testing/workbooks';
import { sweepSpreadsheets } from './remove-imports';

const senior = await newCompany();
const rowsOf = async ({ id }, status = undefined) =>
  (await senior.call(api.listImportRows, { id, status })).data;
const readIn = (rows) =>
  rows.map(({ values }) => Object.fromEntries(values.map(({ field, read }) => [field, read])));
const namesIn = async (job) =>
  (await senior.call(listResumes, { jobId: job.id })).data.map(({ firstName }) => firstName).sort();

const headings = ['نام', 'نام خانوادگی', 'موبایل', 'کد ملی', 'تاریخ تولد', 'حقوق (تومان)'];
const clean = [
  headings,
  ['علی', 'کریمی', '09121110001', '0012345679', '1375/06/21', '25000000'],
  ['ژیلا', 'یگانه', '09351110002', '', '1368/11/11', ''],
];

test('files as people save them are read as the clean one is', async () => {
  const job = await newJob(senior);
  const expected = readIn(await rowsOf(await newImport(senior, job, csvOf(clean))));
  expect(expected[0]).toEqual({
    firstName: 'علی',
    lastName: 'کریمی',
    mobile: '09121110001',
    nationalIdCode: '0012345679',
    birthDate: '1375/06/21',
    expectedSalary: 25_000_000,
  });
  const asExcelHasIt = [
    ['فهرست متقاضیان'],
    [],
    ['', ...headings],
    ['', '', '', '-', '', '', '(تومان)'],
    ['', 'علی', 'کریمی', 9121110001, 12345679, { serial: 35319 }, 25e6],
    [],
    ['', ...headings],
    ['', 'ژیلا', 'یگانه', 989351110002, '-', '۱۳۶۸/۱۱/۱۱'],
  ];
  const variants = {
    'Windows-1256': windows1256(`گزارش, پاییز\r\n${csvOf(clean).replaceAll(',', ';')}`),
    'a second sheet': await xlsxOf({ راهنما: [['توضیح'], ['بخوانید']], فهرست: asExcelHasIt }),
    English: csvOf([
      ['#', 'Full name', 'Phone', 'National ID', 'DOB', 'Salary (Rials)'],
      [1, 'علی کریمی', '+98 912 111 0001', '001-234567-9', '11/09/1996', '"250,000,000"'],
      [2, 'ژیلا یگانه', '9.351110002E+09', '', '31/01/1990', ''],
      [3],
      ['', 'Total', 18472469134, '', '', 250000000],
    ]),
  };
  for (const [name, bytes] of Object.entries(variants)) {
    expect(readIn(await rowsOf(await newImport(senior, job, bytes))), name).toEqual(expected);
  }
});

test('a row becomes a searchable resume with its records and note, and nobody is messaged', async () => {
  const job = await newJob(senior);
  const { mobile } = newPerson();
  const sheet = csvOf([
    ['متقاضی', 'همراه', 'شهر', 'مدرک', 'رشته', 'سمت', 'مهارت‌ها', 'حقوق', 'توضیحات'],
    [
      'سارا کریمی',
      mobile,
      'شیراز',
      'لیسانس',
      'آمار',
      'تحلیلگر',
      'اکسل، SQL',
      '۳۰ میلیون تومان',
      'معرفی شده',
    ],
  ]);
  await runImport(senior, await newImport(senior, job, sheet));
  const [row] = (await senior.call(listResumes, { jobId: job.id, q: 'sql' })).data;
  expect(row).toMatchObject({ mobile, source: 'import', headline: 'تحلیلگر', noteCount: 1 });
  expect(await senior.call(getResume, { id: row.id })).toMatchObject({
    city: { id: 911 },
    expectedSalary: 300_000_000,
    records: {
      education: [{ field: 'آمار', degreeId: 4 }],
      skills: [{ name: 'اکسل' }, { name: 'SQL' }],
    },
  });
  expect(await messagesTo(mobile)).toEqual([]);
});

test('rows wait until fixed, and running again adds only what is missing', async () => {
  const job = await newJob(senior);
  const faulty = [
    ...clean,
    ['تکراری', 'کریمی', '9121110001'],
    ['مینا', 'راد', ''],
    ['نیما', 'راد', '09121110004', '', '01/02/1990'],
  ];
  const first = await runImport(senior, await newImport(senior, job, csvOf(faulty)));
  const { id } = first;
  expect(first.counts).toEqual({ added: 2, skipped: 1, waiting: 2, ready: 0 });
  expect(await rowsOf(first, 'skipped')).toMatchObject([{ id: 4, sameAsRow: 2 }]);
  const waiting = await download(await senior.call(api.getWaitingRowsLink, { id }));
  expect((await rowsIn(waiting)).map(({ cells }) => cells.slice(0, 3))).toEqual([
    ['Row', 'What is wrong', 'First name'],
    ['5', 'Mobile number: Please enter the mobile number', 'مینا'],
    ['6', expect.stringMatching(/^Birth date: The day and the month/), 'نیما'],
  ]);

  const fix = (row, typed) =>
    senior.attempt(api.fixImportRow, { id, row, values: [{ field: 'mobile', typed }] });
  expect(await fix(5, '0912')).toMatchObject({ code: 422, errors: { mobile: /not valid/ } });
  expect(await fix(2, '09121110009')).toMatchObject({ code: 409 });
  expect(await fix(5, '09121110001')).toMatchObject({ status: 'skipped' });
  expect(await fix(5, '۰۹۱۲۱۱۱۰۰۰۳')).toMatchObject({ status: 'ready' });
  // The fix outlives a change of the columns' choices.
  await senior.call(api.checkImport, { id, fields: first.fields, dateOrder: 'dayFirst' });
  expect((await settled(senior, id)).counts).toEqual({
    added: 0,
    skipped: 3,
    waiting: 0,
    ready: 2,
  });

  const edited = csvOf(faulty).replace('علی', 'عوض‌شده');
  const again = await newImport(senior, job, edited, { dropsInvalid: true });
  await Promise.all([runImport(senior, first), runImport(senior, again)]);
  expect(await namesIn(job)).toEqual(['علی', 'مینا', 'نیما', 'ژیلا']);
});

test('every row of a long sheet is reachable, and is added', async () => {
  const job = await newJob(senior);
  const people = Array.from({ length: 560 }, (_, i) => [
    'سارا کریمی',
    i % 2 ? newPerson().mobile : 'x',
  ]);
  const sheet = await runImport(
    senior,
    await newImport(senior, job, csvOf([['نام', 'موبایل'], ...people])),
  );
  expect((await senior.call(listResumes, { jobId: job.id })).total).toBe(280);
  const numbers = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await senior.call(api.listImportRows, {
      id: sheet.id,
      status: 'waiting',
      perPage: 100,
      cursor,
    });
    numbers.push(...page.data.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  expect(numbers).toEqual(Array.from({ length: 280 }, (_, i) => 2 + 2 * i));
  const waiting = await download(await senior.call(api.getWaitingRowsLink, { id: sheet.id }));
  expect(await rowsIn(waiting)).toHaveLength(281);
});

test('another sheet and other columns can be chosen, but not without a name', async () => {
  const bare = [['09121110001', 'علی کریمی']];
  const bytes = await xlsxOf({ یک: clean, دو: bare });
  const { id } = await uploadSheet(senior, await newJob(senior), bytes);
  await senior.call(api.chooseImportSheet, { id, sheetIndex: 1 });
  expect(await senior.call(api.getImport, { id })).toMatchObject({
    rowCount: 1,
    fields: ['mobile', null],
  });
  expect((await senior.attempt(api.runImport, { id })).code).toBe(409);
  for (const fields of [
    ['mobile', null],
    ['fullName'],
    ['fullName', 'fullName'],
    ['fullName', 'x'],
  ]) {
    expect((await senior.attempt(api.checkImport, { id, fields })).code).toBe(422);
  }
  await senior.call(api.checkImport, { id, fields: ['mobile', 'fullName'] });
  expect((await settled(senior, id)).counts.ready).toBe(1);
});

test('a refused file leaves nothing behind', async () => {
  const company = await newCompany();
  const job = await newJob(company);
  const refusal = async (bytes) => (await uploadSheet(company, job, bytes)).errors.file;
  expect(await refusal(`name,mobile\n${'a b,1\n'.repeat(50_001)}`)).toMatch(/at most 50,000 rows/);
  expect(await refusal(Buffer.alloc(20 * 1024 * 1024 + 1, 'a'))).toMatch(/at most 20 MB/);
  expect(await refusal(headings.join())).toMatch(/no rows/);
  expect((await company.call(api.listImports)).data).toEqual([]);
});

test("an import is its uploader's alone, needs a place on the job, and is gone within a day", async () => {
  const job = await newJob(senior);
  const rights = ['jobs.view', 'resumes.view', 'resumes.edit'];
  const { id } = await newImport(senior, job, csvOf(clean));
  expect((await uploadSheet(await newMember(senior, rights), job, csvOf(clean))).code).toBe(403);
  const colleague = await newMember(senior, [...rights, 'jobs.all']);
  for (const operation of [api.getImport, api.listImportRows, api.deleteImport]) {
    expect((await colleague.attempt(operation, { id })).code).toBe(404);
  }

  const kept = await newImport(senior, job, csvOf(clean));
  const [{ storage_key }] =
    await query`update resume_imports set created_at = now() - interval '23 hours 1 minute' where id = ${id} returning storage_key`;
  await sweepSpreadsheets.run(services);
  expect(await query`select 1 from resume_import_rows where import_id = ${id}`).toEqual([]);
  await expect(services.storage.read(storage_key)).rejects.toThrow();
  expect(await rowsOf(kept)).toHaveLength(2);
});
