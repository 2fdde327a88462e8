import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  api,
  apply,
  createJob,
  newPerson,
  registerCompany,
  resumePdf,
  signedIn,
  useSession,
} from '../support/api';
import { card, expectPdfDrawn } from '../support/board';

async function resumeIn(senior, jobId, firstName) {
  const form = new FormData();
  for (const [key, value] of Object.entries(newPerson(firstName, 'راد'))) form.append(key, value);
  form.append('file', new Blob([readFileSync(resumePdf)]), 'cv.pdf');
  await apply(jobId, form);
  const { data } = await senior.call('GET', `/api/v2/resumes?jobId=${jobId}`);
  return senior.call('GET', `/api/v2/resumes/${data[0].id}`);
}

test("an interviewer reads their own job's resume, and cannot reach another's by its address", async ({
  page,
}) => {
  const senior = await registerCompany();
  const { data: roles } = await senior.call('GET', '/api/v2/roles');
  const person = newPerson('هستی', 'مهر');
  const roleId = roles.find(({ name }) => name === 'مصاحبه‌کننده').id;
  const { id: userId } = await senior.call('POST', '/api/v2/members', { ...person, roleId });
  const grant = await api('POST', '/api/v2/login', {
    body: { username: person.email, password: person.password },
  });

  const ownJob = await createJob(
    senior,
    { title: 'طراح' },
    { users: [{ userId, accessLevels: ['view'] }] },
  );
  const otherJob = await createJob(senior, { title: 'مدیر مالی' });
  const [own, other] = [
    await resumeIn(senior, ownJob, 'نیما'),
    await resumeIn(senior, otherJob, 'پنهان'),
  ];
  await useSession(page, await signedIn(person, grant));

  await page.goto(`/jobs/pipeline?jobId=${ownJob}`);
  const ownFile = page.waitForRequest('**/files/content*');
  await card(page, 'نیما راد').click();
  await expectPdfDrawn(page);

  for (const path of [
    `/resumes/detail?resumeId=${other.id}`,
    `/jobs/pipeline?jobId=${otherJob}`,
    `/jobs/pipeline?jobId=${ownJob}&resumeId=${other.id}`,
    `/jobs/edit?jobId=${otherJob}`,
  ]) {
    await page.goto(path);
    await expect(page.getByText(/به این بخش دسترسی ندارید/).first()).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/پنهان راد|مدیر مالی/);
  }
  await page.goto('/resumes');
  await expect(page.getByRole('row')).toHaveText([/متقاضی/, /نیما راد/]);

  const [ownFileId, otherFileId] = [own, other].map(({ files }) => files[0].id);
  const headers = { authorization: `Bearer ${grant.access_token}` };
  expect((await page.request.get(`/api/v2/files/${otherFileId}/link`, { headers })).status()).toBe(
    403,
  );
  const ownLink = (await ownFile).url();
  expect((await page.request.get(ownLink)).status()).toBe(200);
  expect((await page.goto(ownLink.replace(`-${ownFileId}-`, `-${otherFileId}-`))).status()).toBe(
    410,
  );
});

test('a colleague outside the team cannot be assigned or mentioned, and the screen says why', async ({
  page,
}) => {
  const senior = await registerCompany();
  const { data: roles } = await senior.call('GET', '/api/v2/roles');
  const roleId = roles.find(({ name }) => name === 'کارشناس بررسی رزومه').id;
  await senior.call('POST', '/api/v2/members', { ...newPerson('هستی', 'مهر'), roleId });
  const jobId = await createJob(senior);
  const { id } = await resumeIn(senior, jobId, 'نیما');
  await useSession(page, senior);

  await page.goto(`/jobs/pipeline?jobId=${jobId}`);
  await page.getByRole('checkbox', { name: 'انتخاب نیما راد' }).click();
  await page.getByRole('button', { name: 'مسئول بررسی', exact: true }).click();
  const outsider = page.getByRole('option', { name: /هستی مهر.*دسترسی ندارد/ });
  await expect(outsider).toBeDisabled();
  await expect(page.getByRole('option', { disabled: true })).toHaveCount(1);

  await page.goto(`/resumes/detail?resumeId=${id}&tab=notes`);
  await page.getByRole('textbox', { name: 'یادداشت', exact: true }).pressSequentially('@هس');
  await expect(page.getByText('کسی پیدا نشد. فقط از تیم استخدام')).toBeVisible();
});
