import { getHostedBoard, listPublisherJobs } from '@jazb/core/contract/boards';
import { createInternRequest, listInternRequests } from '@jazb/core/contract/intern-requests';
import * as api from '@jazb/core/contract/operator-publishing';
import {
  listPublications,
  listPublishers,
  submitPublications,
} from '@jazb/core/contract/publishers';
import { expect, onTestFinished, test } from 'vitest';
import { newCompany, newJob, newOperator, pdf, png } from '../../testing/factories';
import { publisherDetails } from '../../testing/samples/console';
import { internRequest } from '../../testing/samples/publishers';
import { anyone, origin, upload } from '../../testing/server';

const operator = await newOperator();
const setLogo = (operation, id, bytes) =>
  upload(operation, { id }, [['image', 'logo.png', bytes]], operator.token);

test('a publisher is added, edited and given a logo; hiding takes its ads down and loses none', async () => {
  const senior = await newCompany();
  const details = publisherDetails();
  const { slug } = details;
  const { id } = await operator.call(api.createPublisher, details);
  const asCompanySees = async () =>
    (await senior.call(listPublishers)).data.find((each) => each.id === id);
  for (const [field, value] of [
    ['slug', slug.toUpperCase()],
    ['slug', '123'],
    ['accent', 'red'],
    ['site', 'javascript:alert(1)'],
  ]) {
    const { errors } = await operator.attempt(api.createPublisher, {
      ...publisherDetails(),
      [field]: value,
    });
    expect(Object.keys(errors)).toEqual([field]);
  }

  const edits = { id, name: 'نام تازه', slug: 'other', acceptsAtOnce: true };
  await operator.call(api.updatePublisher, { ...details, ...edits });
  expect((await setLogo(api.setPublisherLogo, id, pdf)).errors).toHaveProperty('image');
  await setLogo(api.setPublisherLogo, id, png);
  const { logo, ...seen } = await asCompanySees();
  expect(seen).toMatchObject({ name: 'نام تازه', slug });
  expect((await anyone.call(getHostedBoard, { slug })).logo).toBe(logo);
  expect(Buffer.from(await (await fetch(origin + logo)).arrayBuffer())).toEqual(png);
  await operator.call(api.setPublisherLogo, { id });
  expect((await fetch(origin + logo)).status).toBe(404);

  await senior.call(submitPublications, { jobId: (await newJob(senior)).id, publisherIds: [id] });
  await operator.call(api.setPublisherActive, { id, isActive: false });
  expect(await asCompanySees()).toBeUndefined();
  expect((await anyone.attempt(listPublisherJobs, { slug })).code).toBe(404);
  expect((await operator.call(api.listManagedPublishers)).data).toContainEqual(
    expect.objectContaining({ id, isActive: false, adCount: 1 }),
  );
  await operator.call(api.setPublisherActive, { id, isActive: true });
  expect((await anyone.call(listPublisherJobs, { slug })).total).toBe(1);
  expect((await operator.attempt(api.setPublisherActive, { id: 1, isActive: false })).code).toBe(
    409,
  );
});

test('the operator reads a request without the private notes, and the company sees the decision', async () => {
  const senior = await newCompany();
  const { id: publisherId } = await operator.call(api.createPublisher, publisherDetails());
  const job = await newJob(senior, { data: { employerDescription: 'بودجه محرمانه' } });
  await senior.call(submitPublications, { jobId: job.id, publisherIds: [publisherId] });
  await senior.call(createInternRequest, { ...internRequest, publisherId });
  const waiting = { publisherId, status: 'waiting' };

  const ads = await operator.call(api.listAdsToReview, waiting);
  expect(ads.data).toMatchObject([
    { company: { id: senior.companyId }, job: { id: job.id, isActive: true } },
  ]);
  expect(JSON.stringify(ads)).not.toContain('محرمانه');
  const approval = { id: ads.data[0].id, status: 'approved' };
  await operator.call(api.decideOnAd, approval);
  expect((await operator.attempt(api.decideOnAd, approval)).code).toBe(409);
  expect((await operator.call(api.listAdsToReview, waiting)).total).toBe(0);
  expect((await senior.call(listPublications)).data).toMatchObject([{ status: 'approved' }]);

  const [{ id }] = (await operator.call(api.listInternRequestsToReview, waiting)).data;
  const rejection = { id, status: 'rejected' };
  expect((await operator.attempt(api.decideOnInternRequest, rejection)).errors).toHaveProperty(
    'reason',
  );
  await operator.call(api.decideOnInternRequest, { ...rejection, reason: 'ظرفیت پر است' });
  expect((await senior.call(listInternRequests)).data).toMatchObject([
    { ...rejection, reason: 'ظرفیت پر است' },
  ]);
});

test("an outside job board's name, panel and logo can be changed", async () => {
  const boardNow = async () => (await operator.call(api.listManagedJobBoards)).data.at(-1);
  const before = await boardNow();
  onTestFinished(async () => {
    await operator.call(api.updateJobBoard, before);
    await operator.call(api.setJobBoardLogo, { id: before.id });
  });
  const edits = { id: before.id, name: 'کاریابی نو', panelUrl: 'https://panel.example.ir/jobs' };
  await operator.call(api.updateJobBoard, edits);
  await setLogo(api.setJobBoardLogo, before.id, png);
  expect(await boardNow()).toEqual({ ...edits, logo: expect.stringContaining('/images/') });
  expect((await operator.attempt(api.updateJobBoard, { ...edits, id: 2 })).code).toBe(404);
});
