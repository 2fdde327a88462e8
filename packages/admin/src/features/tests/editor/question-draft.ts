import type { TestQuestion } from '@jazb/core/contract/tests';

export type OptionDraft = TestQuestion['options'][number] & { key: string };

export interface QuestionDraft extends Omit<TestQuestion, 'options' | 'score'> {
  key: string;
  score: number | null;
  options: OptionDraft[];
}

let drafted = 0;

export function newOption(): OptionDraft {
  return { key: String(++drafted), text: '', image: null, isCorrect: false };
}

/** Also makes a copy. A written question gets options too, ready for a change of type. */
export function draftOf(
  question?: Omit<QuestionDraft, 'key' | 'options'> & Pick<TestQuestion, 'options'>,
): QuestionDraft {
  const options = question?.options.map((option) => ({ ...option, key: String(++drafted) })) ?? [];
  return {
    type: 'radio',
    title: '',
    score: 1,
    image: null,
    ...question,
    key: String(++drafted),
    options: options.length > 0 ? options : [newOption(), newOption()],
  };
}

export function replaced<Each extends { key: string }>(
  all: Each[],
  key: string,
  change: Partial<Each>,
): Each[] {
  return all.map((each) => (each.key === key ? { ...each, ...change } : each));
}
