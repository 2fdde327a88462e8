import type { ApiError, Call } from '@jazb/core/client';
import { api, type SittingKey, type SittingView, type TestAnswer } from '../api';
import type { Shelf } from './shelf';

const longestRetryMs = 15_000;
/** Twenty of the longest written answers fit in one request. */
const batchSize = 20;
/** The server counts in whole seconds, and following each rounding would make the timer stutter. */
const clockToleranceMs = 1500;

export interface SheetSetting {
  call: Call;
  link: SittingKey;
  view: SittingView;
  shelf: Shelf;
  onChange: () => void;
  /** With no view, the link has stopped working. */
  onEnd: (view?: SittingView) => void;
}

export interface AnswerSheet {
  answers: TestAnswer[];
  /** On the clock of `performance.now()`, or null if the test is not timed. */
  endsAt: number | null;
  saving: 'saved' | 'saving' | 'retrying';
  isHandingIn: boolean;
  /** `delayMs` lets typing settle before it is sent. */
  answer: (index: number, value: TestAnswer, delayMs?: number) => void;
  handIn: () => void;
  /** Sends what is waiting now, and then learns the time and what another device has answered. */
  catchUp: () => void;
  /** Starts sending. The function that it returns stops. */
  open: () => () => void;
}

/**
 * A running sitting's answers. Each goes to the shelf at once and stays there until the server has
 * it. Only one request is ever under way, so an older answer cannot overtake a newer one.
 */
export function createAnswerSheet({
  call,
  link,
  view,
  shelf,
  onChange,
  onEnd,
}: SheetSetting): AnswerSheet {
  const unsent = { ...shelf.read().unsent };
  let [isOpen, isBusy, isStale] = [false, false, false];
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const waiting = (): number[] => Object.keys(unsent).map(Number);

  function report(): void {
    const isSaved = waiting().length === 0 && !sheet.isHandingIn;
    sheet.saving = isSaved ? 'saved' : failures > 0 ? 'retrying' : 'saving';
    onChange();
  }

  function setClock(secondsLeft: number | null): void {
    if (secondsLeft === null) return;
    const endsAt = performance.now() + secondsLeft * 1000;
    if (sheet.endsAt === null || Math.abs(endsAt - sheet.endsAt) > clockToleranceMs)
      sheet.endsAt = endsAt;
  }

  function adopt(latest: SittingView): void {
    if (latest.state !== 'running') {
      end(latest);
      return;
    }
    sheet.answers = latest.answers.map((saved, index) =>
      index in unsent ? (unsent[index] ?? null) : saved,
    );
    setClock(latest.secondsLeft);
  }

  function end(last?: SittingView): void {
    if (isOpen) onEnd(last);
    isOpen = false;
  }

  function sendAfter(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(send, delayMs);
  }

  async function saveBatch(indices: number[]): Promise<void> {
    const answers = indices.map((index) => ({ index, value: unsent[index] ?? null }));
    let settled = answers;
    try {
      // A hung request must give way within the server's grace, and a slow one get its time in the end.
      const patience = { timeoutMs: 10_000 * (failures + 1) };
      const { state, secondsLeft } = await call(api.saveAnswers, { ...link, answers }, patience);
      if (state !== 'running') return adopt(await call(api.getSitting, link));
      setClock(secondsLeft);
    } catch (error) {
      // An answer that can never be accepted must not hold up the rest. Its item is asked again.
      const refused = Object.keys((error as ApiError).errors).map((path) =>
        Number(path.split('.')[1]),
      );
      settled = answers.filter((_, at) => refused.includes(at));
      if (settled.length === 0) throw error;
      isStale = true;
    }
    for (const { index, value } of settled) if (unsent[index] === value) delete unsent[index];
    shelf.write({ unsent });
  }

  async function send(): Promise<void> {
    if (isBusy || !isOpen) return;
    isBusy = true;
    try {
      if (waiting().length > 0) await saveBatch(waiting().slice(0, batchSize));
      else if (sheet.isHandingIn) adopt(await call(api.finishSitting, link));
      else if (isStale) {
        adopt(await call(api.getSitting, link));
        isStale = false;
      }
      failures = 0;
    } catch (error) {
      const { code } = error as ApiError;
      if (code === 404) end();
      // Another device has taken an answer back.
      else if (code === 409) [sheet.isHandingIn, isStale] = [false, true];
      else failures += 1;
    }
    isBusy = false;
    report();
    if (sheet.saving !== 'saved' || isStale)
      sendAfter(failures > 0 ? Math.min(500 * 2 ** failures, longestRetryMs) : 0);
  }

  const sheet: AnswerSheet = {
    answers: [],
    endsAt: null,
    saving: waiting().length > 0 ? 'saving' : 'saved',
    isHandingIn: false,
    answer(index, value, delayMs = 0) {
      // Not put off by each further letter, so steady typing is saved too.
      if (sheet.saving === 'saved') sendAfter(delayMs);
      sheet.answers[index] = value;
      unsent[index] = value;
      shelf.write({ unsent });
      report();
    },
    handIn() {
      sheet.isHandingIn = true;
      failures = 0;
      report();
      sendAfter(0);
    },
    catchUp() {
      isStale = true;
      sendAfter(0);
    },
    open() {
      isOpen = true;
      sendAfter(0);
      return () => {
        isOpen = false;
        clearTimeout(timer);
      };
    },
  };
  adopt(view);
  return sheet;
}
