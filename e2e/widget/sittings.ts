import { expect } from '@playwright/test';
import { api } from '../support/api';
import { button, field } from './support';

const options = (correct, ...texts) =>
  texts.map((text, index) => ({ text, isCorrect: correct.includes(index) }));

export async function createTest(employer, changes = {}) {
  const { id } = await employer.call('POST', '/api/v2/tests', {
    name: 'آزمون فروش',
    minutes: 10,
    description: 'با دقت بخوانید',
    questions: [
      {
        type: 'radio',
        title: 'پایتخت؟',
        score: 2,
        options: options([1], 'یزد', 'تهران', '<b>رشت</b>'),
      },
      {
        type: 'checkbox',
        title: 'بندرها؟',
        score: 4,
        options: options([0, 2], 'انزلی', 'قم', 'چابهار'),
      },
      { type: 'descriptive', title: 'چرا ما؟', score: 4 },
    ],
    ...changes,
  });
  return id;
}

/** What `pattern` finds in the newest of `count` such messages to this number. */
export async function textedTo(mobile, pattern, count = 1) {
  const read = async () =>
    (await api('GET', `/api/v2/outbox?q=${mobile}`)).data.flatMap(
      ({ text }) => pattern.exec(text)?.[0] ?? [],
    );
  await expect.poll(read).toHaveLength(count);
  return (await read())[0];
}

export async function confirmCode(scope, mobile) {
  await button(scope, 'دریافت کد').click();
  await field(scope, 'کد تأیید').fill(await textedTo(mobile, /^\d{6}$/m));
  await button(scope, 'ادامه').click();
}

export const agree = (scope) => scope.getByRole('button', { name: 'موافقم' }).click();
