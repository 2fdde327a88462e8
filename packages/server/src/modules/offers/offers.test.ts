import {
  closeJob,
  createOffer,
  getOfferLetter,
  listOffers,
  settleOffer,
  updateOffer,
  updateOfferTemplate,
} from '@jazb/core/contract/offers';
import { getBoard } from '@jazb/core/contract/pipeline';
import { getResume } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import { apply, newCompany, newJob, newResumes, rejection } from '../../testing/factories';

const terms = { salary: 450_000_000, startDate: '2027-03-21' };

test('accepted offers fill a job, and closing it archives everyone left', async () => {
  const senior = await newCompany();
  const job = await newJob(senior, { data: { headcount: 2 } });
  const ids = await newResumes(senior, job, [{}, {}, {}, {}]);
  const offers = [];
  for (const id of ids.slice(0, 3))
    offers.push((await senior.call(createOffer, { id, ...terms })).id);
  const settle = (index, status, reason) =>
    senior.attempt(settleOffer, { id: offers[index], status, reason });
  const jobOf = async () => (await senior.call(getBoard, { id: job.id })).job;

  expect((await senior.attempt(createOffer, { id: ids[0], ...terms })).code).toBe(409);
  expect((await settle(0, 'accepted')).isJobFilled).toBe(false);
  expect((await settle(1, 'accepted')).isJobFilled).toBe(true);
  expect((await settle(1, 'accepted')).code).toBe(409);
  expect((await senior.attempt(updateOffer, { id: offers[1], ...terms })).code).toBe(409);

  expect((await settle(1, 'declined')).errors).toHaveProperty('reason');
  await settle(1, 'declined', 'پیشنهاد بهتری گرفت');
  expect(await jobOf()).toMatchObject({ headcount: 2, hiredCount: 1, waitingCount: 3 });
  expect((await senior.call(listOffers, { id: ids[1] })).data).toMatchObject([
    { status: 'declined', reason: 'پیشنهاد بهتری گرفت' },
  ]);
  expect(JSON.stringify((await senior.call(getResume, { id: ids[1] })).history)).not.toMatch(
    /450000000|بهتری/,
  );
  await settle(2, 'accepted');

  const { rejectReasons } = await rejection(senior);
  expect((await senior.call(closeJob, { id: job.id, rejectReasons })).doneCount).toBe(2);
  expect(await jobOf()).toMatchObject({ isActive: false, hiredCount: 2, waitingCount: 0 });
  expect((await apply(job)).code).toBe(410);
  expect((await senior.attempt(createOffer, { id: ids[3], ...terms })).message).toContain(
    'archive',
  );
});

test('without a hired step, accepting says so and changes nothing', async () => {
  const senior = await newCompany();
  const [id] = await newResumes(
    senior,
    await newJob(senior, { steps: [{ name: 'جدید', kind: 'new' }] }),
    [{}],
  );
  const offer = await senior.call(createOffer, { id, ...terms });
  expect(
    (await senior.attempt(settleOffer, { id: offer.id, status: 'accepted' })).message,
  ).toContain('no step of the kind');
  expect((await senior.call(listOffers, { id })).data[0].status).toBe('pending');
});

test("the letter is Persian, from the company's template, and a name stays a name", async () => {
  const senior = await newCompany();
  const [id] = await newResumes(senior, await newJob(senior), [
    { genderId: 1, lastName: '{salary} $&' },
  ]);
  const offer = await senior.call(createOffer, { id, ...terms });
  const letter = async () => (await senior.call(getOfferLetter, { id: offer.id })).text;
  expect(await letter()).toMatch(
    /^سرکار خانم نگار \{salary\} \$&\n.*کارشناس فروش.*۴۵۰٬۰۰۰٬۰۰۰ ریال.*۱ فروردین ۱۴۰۶/s,
  );

  expect((await senior.attempt(updateOfferTemplate, { text: '{نام}' })).errors.text).toContain(
    '{نام}',
  );
  await senior.call(updateOfferTemplate, { text: 'از {company} برای {jobTitle}' });
  expect(await letter()).toBe('از شرکت نمونه برای کارشناس فروش');
});
