import { finishSitting, startSitting } from '@jazb/core/contract/public-tests';
import { listSittings, makeSittingLink, sendTest } from '@jazb/core/contract/sittings';
import { picking } from './factories';
import { anyone } from './server';

const choices = (...areCorrect) =>
  areCorrect.map((isCorrect, at) => ({ text: `گزینه ${at}`, isCorrect }));

/** Ten points in all. */
export const paper = {
  name: 'آزمون فروش',
  minutes: 10,
  description: 'با دقت بخوانید',
  questions: [
    { type: 'radio', title: 'یک', score: 2, options: choices(false, true, false) },
    { type: 'checkbox', title: 'دو', score: 4, options: choices(true, true, false, false) },
    { type: 'descriptive', title: 'سه', score: 4 },
  ],
};

/** What the widget takes from a short link. */
export function keyOf(url) {
  const [kind, first, second, third] = new URL(/http\S+/.exec(url)[0]).pathname.slice(1).split('/');
  return kind === 'pt'
    ? { linkId: first, resumeId: Number(second), testId: Number(third) }
    : { linkId: third, resumeId: Number(first), testId: Number(second) };
}

/** Attaches a test without a message. `key` opens its sitting. */
export async function newSitting(member, resumeId, testId) {
  await member.call(sendTest, { ...picking(resumeId), testId, days: 3 });
  const [{ id }] = (await member.call(listSittings, { id: resumeId })).data;
  return { id, key: keyOf((await member.call(makeSittingLink, { id })).url) };
}

function anyAnswer({ type, options }, index) {
  if (type === 'text') return 'پاسخ من';
  const first = index % options.length;
  return type === 'mostLeast' ? [first, (first + 1) % options.length] : [first];
}

/** Takes a sitting from start to end. `answerOf` is given each item and its index. */
export async function answerSitting(key, answerOf = anyAnswer) {
  const { items } = await anyone.call(startSitting, key);
  const answers = items.map((item, index) => ({ index, value: answerOf(item, index) }));
  return anyone.call(finishSitting, { ...key, answers });
}
