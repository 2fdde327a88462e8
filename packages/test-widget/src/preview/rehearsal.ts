import type { Call } from '@jazb/core/client';
import { api, type SittingView, type TestAnswer, type TestIntroduction } from '../api';
import type { PreviewedTest } from '../options';

interface Input {
  answers?: { index: number; value: TestAnswer }[];
}

/** Stands in for the server through one sitting, in memory. */
export function rehearse({ test, items }: PreviewedTest, onFinish: () => void): Call {
  const answers: TestAnswer[] = items.map(() => null);
  let startedAt: number | undefined;

  const respond = async (operation: unknown, input: Input): Promise<SittingView> => {
    if (operation === api.startSitting) startedAt ??= performance.now();
    for (const { index, value } of input.answers ?? []) answers[index] = value;
    const isFinished = operation === api.finishSitting;
    if (isFinished) onFinish();
    const secondsGone = (performance.now() - (startedAt ?? 0)) / 1000;
    return {
      test: test as TestIntroduction,
      state: isFinished ? 'answered' : startedAt === undefined ? 'waiting' : 'running',
      deadline: '',
      practice: [],
      items,
      answers,
      secondsLeft: test.isTimed ? test.minutes * 60 - secondsGone : null,
      resultUrl: null,
    };
  };
  return respond as unknown as Call;
}
