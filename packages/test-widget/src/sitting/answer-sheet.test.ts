import { ApiError } from '@jazb/core/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { api } from '../api';
import { createAnswerSheet } from './answer-sheet';
import { shelfOf } from './shelf';

const link = { linkId: 'secret', testId: 101, resumeId: 7 };
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => localStorage.clear());

/** A sheet whose every request takes 100 ms, and fails if `server.refuse` returns an error. */
function scene(view = {}) {
  const server = { state: 'running', answers: [null, null, null], secondsLeft: 600, ...view };
  const [sentAt, ended, start] = [[], [], performance.now()];
  const call = async (operation, { answers = [] }) => {
    sentAt.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 100));
    const refusal = server.refuse?.(operation, answers);
    if (refusal) throw refusal;
    if (server.state === 'running')
      for (const { index, value } of answers) server.answers[index] = value;
    if (operation === api.finishSitting) server.state = 'answered';
    return { ...server };
  };
  const shelf = shelfOf('host', link);
  const onEnd = (last) => ended.push(last?.state);
  const sheet = createAnswerSheet({ call, link, view: server, shelf, onChange() {}, onEnd });
  return { server, sheet, shelf, sentAt, ended, close: sheet.open() };
}

const offline = () => new ApiError(0, 'No connection');

test('an answer that is changed while on its way is sent again, and handing in comes last', async () => {
  const { server, sheet, ended } = scene();
  sheet.answer(0, [0]);
  await pass(50);
  sheet.answer(0, [1]);
  sheet.handIn();
  await pass(1000);
  expect([server.answers, ended]).toEqual([[[1], null, null], ['answered']]);
});

test('retries slow down to one in fifteen seconds, and stop when the widget is removed', async () => {
  const { server, sheet, sentAt, close } = scene();
  server.refuse = offline;
  sheet.answer(0, [0]);
  await pass(46_000);
  close();
  await pass(60_000);
  const gaps = sentAt.slice(1).map((at, index) => at - sentAt[index] - 100);
  expect([gaps, sheet.saving]).toEqual([[1000, 2000, 4000, 8000, 15_000, 15_000], 'retrying']);
});

test("a later visit sends what was left unsent, taking back included, over the server's older answers", async () => {
  const before = scene();
  before.sheet.answer(0, null);
  before.sheet.answer(1, 'نو');
  before.close();
  const { server, sheet, shelf } = scene({ answers: [[0], 'کهنه', [2]] });
  expect(sheet.answers).toEqual([null, 'نو', [2]]);
  await pass(200);
  expect([server.answers, shelf.read().unsent]).toEqual([[null, 'نو', [2]], {}]);
});

test('an answer that the server refuses is dropped, and the others go through', async () => {
  const { server, sheet } = scene();
  server.refuse = (_, answers) => answers.length > 1 && new ApiError(422, '', { 'answers.0': '' });
  sheet.answer(1, [9]);
  sheet.answer(2, [0]);
  await pass(1000);
  expect([server.answers, sheet.answers]).toEqual(Array(2).fill([null, null, [0]]));
});

test('answers that arrive after the end stay on the shelf, so that the candidate can be told', async () => {
  const { server, sheet, shelf, ended } = scene();
  server.state = 'expired';
  sheet.answer(0, [0]);
  await pass(60_000);
  expect([ended, shelf.read().unsent]).toEqual([['expired'], { 0: [0] }]);
});

test('each save corrects the clock, as after a phone has slept', async () => {
  const { server, sheet } = scene();
  server.secondsLeft = 60;
  sheet.answer(0, [0]);
  await pass(100);
  expect(sheet.endsAt - performance.now()).toBe(60_000);
});

test('a refusal to hand in returns to the answers that the server has, and a dead link ends it', async () => {
  const { server, sheet, ended } = scene({ answers: [[0], [0], [0]] });
  server.answers[1] = null;
  server.refuse = (operation) => operation === api.finishSitting && new ApiError(409, '');
  sheet.handIn();
  await pass(1000);
  expect([sheet.isHandingIn, sheet.answers]).toEqual([false, [[0], null, [0]]]);
  server.refuse = () => new ApiError(404, '');
  sheet.answer(1, [0]);
  await pass(1000);
  expect(ended).toEqual([undefined]);
});

test('a save that hangs gives way in ten seconds, and each retry is given longer', async () => {
  const patience = [];
  const call = (_operation, _input, { timeoutMs }) => {
    patience.push(timeoutMs);
    return new Promise((_, reject) => setTimeout(reject, timeoutMs, offline()));
  };
  const view = { state: 'running', answers: [null], secondsLeft: 600 };
  const sheet = createAnswerSheet({
    call,
    link,
    view,
    shelf: shelfOf('host', link),
    onChange() {},
    onEnd() {},
  });
  const close = sheet.open();
  sheet.answer(0, [0]);
  await pass(10_000);
  expect(sheet.saving).toBe('retrying');
  await pass(23_000);
  close();
  expect(patience).toEqual([10_000, 20_000, 30_000]);
});
