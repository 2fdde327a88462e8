import { createMessagePattern } from '@jazb/core/contract/message-patterns';
import { sendPatternToGroup } from '@jazb/core/contract/messages';
import { setSmsPrice } from '@jazb/core/contract/operator-billing';
import {
  cancelPublication,
  listPublications,
  submitPublications,
} from '@jazb/core/contract/publishers';
import { listStatement } from '@jazb/core/contract/wallet';
import { expect, onTestFinished, test } from 'vitest';
import { fillWallet, walletOf } from '../../testing/billing';
import { newCompany, newJob, newMember, newOperator, newResumes } from '../../testing/factories';
import { services } from '../../testing/server';
import { decidePublication } from '../publishers/decide';

const fee = 3_000_000;

async function publish(member, job, publisherIds = [1]) {
  return (await member.call(submitPublications, { jobId: job.id, publisherIds })).data[0];
}

test('our own board costs its fee once for a job, and a refusal gives it back', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  await expect(publish(senior, job, [1, 2])).rejects.toThrow('200,000 tomans short');
  expect((await senior.call(listPublications)).data).toEqual([]);
  await publish(senior, job, [2]);
  await fillWallet(senior, fee - 1_000_000);

  const [ad] = await Promise.all([publish(senior, job), publish(senior, job)]);
  expect(await walletOf(senior)).toBe(0);
  await senior.call(cancelPublication, ad);
  expect(await walletOf(senior)).toBe(0);
  expect((await senior.call(listPublications, { publisherId: 1 })).data[0].isPaid).toBe(true);
  expect((await publish(senior, job)).status).toBe('approved');

  await decidePublication(services.database, ad.id, { status: 'rejected', reason: 'نامناسب' });
  expect(await walletOf(senior)).toBe(fee);
  expect((await publish(senior, job)).status).toBe('waiting');
  expect(await walletOf(senior)).toBe(0);
  await Promise.all([1, 2].map(() => senior.call(cancelPublication, ad)));
  expect(await walletOf(senior)).toBe(fee);
});

test("the statement joins a day's SMS, at the operator's price, and its balances add up", async () => {
  const [senior, operator] = [await newCompany(), await newOperator()];
  onTestFinished(() => operator.call(setSmsPrice, { smsPartPrice: null }));
  await operator.call(setSmsPrice, { smsPartPrice: 3000 });
  const job = await newJob(senior);
  const resumeIds = await newResumes(senior, job, [{}, {}, {}]);
  const send = async (text) => {
    const pattern = { name: text, type: 'general', channel: 'sms', text };
    const { id: patternId } = await senior.call(createMessagePattern, pattern);
    await senior.call(sendPatternToGroup, { patternId, resumeIds });
  };
  await send('یک');
  await send('دو');
  const invoice = await fillWallet(senior, fee);
  await publish(senior, job);
  await send('سه');

  const first = await senior.call(listStatement, { perPage: 3 });
  const second = await senior.call(listStatement, { cursor: first.nextCursor });
  expect([first.total, second.nextCursor]).toEqual([5, null]);
  expect([...first.data, ...second.data]).toMatchObject([
    { kind: 'reserve', sentCount: 3, amount: -9000, balance: 973_000 },
    { kind: 'fee', amount: -fee, balance: 982_000, jobTitle: job.data.title },
    { kind: 'charge', amount: fee, balance: 3_982_000, invoiceId: invoice.id },
    { kind: 'reserve', sentCount: 6, amount: -18_000, balance: 982_000 },
    { kind: 'gift', amount: 1_000_000, balance: 1_000_000 },
  ]);
  const accountant = await newMember(senior, ['billing.view']);
  expect((await accountant.call(listStatement)).data[1].jobTitle).toBeNull();
});
