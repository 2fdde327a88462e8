// Answer sheets that read like a person's, so that the demo's reports have something to say.
import type { TestAnswer, TestItem } from '@jazb/core/contract/sitting-shapes';
import { itemOf } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { instruments } from '../assessments';
import { domains, questions } from '../assessments/big-five/key';
import { statement } from '../assessments/big-five/statements';
import { parts } from '../assessments/matrices/blueprint';
import { generateMatrices } from '../assessments/matrices/generate';
import type { Test } from '../modules/tests/find-test';
import { demoWrittenAnswer } from './demo-test';
import type { Random } from './random';

function anyAnswer({ type, options }: TestItem, random: Random): TestAnswer {
  const first = random.between(0, options.length - 1);
  if (type === 'mostLeast') return [first, (first + random.between(1, 3)) % options.length];
  return type === 'text' ? demoWrittenAnswer : [first];
}

/** Each trait has a level, from which single answers stray a little. */
function bigFiveAnswers(items: TestItem[], random: Random): TestAnswer[] {
  const levels = new Map(
    domains.map((domain) => [
      domain,
      domain === 'N' ? random.between(6, 22) : random.between(21, 36),
    ]),
  );
  const byText = new Map(
    questions.en.map((question, index) => [statement(index + 1).en, question]),
  );
  return items.map(({ text }) => {
    const { domain = 'N', keyed } = byText.get(text) ?? {};
    const level = Math.round(((levels.get(domain) ?? 0) + random.between(-7, 7)) / 10);
    const points = Math.min(4, Math.max(0, level));
    return [keyed === 'plus' ? points : 4 - points];
  });
}

export function answersTo(test: Test, seed: number, random: Random): TestAnswer[] {
  const items =
    test.kind === 'custom'
      ? test.questions.map(itemOf)
      : instruments[test.kind].items(seed, translators.en);
  if (test.kind === 'bigFiveShort' || test.kind === 'bigFiveLong')
    return bigFiveAnswers(items, random);
  const matrixKey =
    test.kind === 'matrices'
      ? generateMatrices(parts.flat(), seed).map(({ answer }) => [answer])
      : [];
  const key =
    test.kind === 'custom'
      ? test.questions.map(({ options }) =>
          options.flatMap(({ isCorrect }, at) => (isCorrect ? at : [])),
        )
      : matrixKey;
  const ability = random.between(70, 125);
  return items.map((item, index) => {
    const knows = random.between(0, 100) < ability - (70 * index) / items.length;
    return knows && key[index]?.length ? key[index] : anyAnswer(item, random);
  });
}
