import { expect, test } from 'vitest';
import { isStaleAt, refreshed, rowsOf } from './pages';

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/** A server of ascending ids, whose cursor is the last id that it gave. */
function serverOf(ids) {
  let clock = 0;
  const server = {
    ids,
    readCount: 0,
    async read(cursor = '-1') {
      server.readCount++;
      const rest = server.ids.filter((id) => id > Number(cursor));
      const data = rest.slice(0, 100).map((id) => ({ id }));
      const nextCursor = rest.length > 100 ? String(rest[99]) : null;
      return { data, nextCursor, total: server.ids.length, askedAt: ++clock };
    },
    async readAll() {
      const pages = [await server.read()];
      while (pages.at(-1).nextCursor) pages.push(await server.read(pages.at(-1).nextCursor));
      return pages;
    },
    refresh: async (pages, inView) => refreshed(await server.read(), pages, inView, server.read),
  };
  return server;
}

const idsOf = (pages) => rowsOf(pages).map(({ id }) => id);

test('a refresh deep in a long list reads the first page and the one in view', async () => {
  const server = serverOf(range(10, 5010));
  const before = await server.readAll();
  server.ids = [1, ...server.ids.filter((id) => id !== 4050 && id !== 2050)];
  server.readCount = 0;

  const inView = new Set(range(4030, 4070));
  const pages = await server.refresh(before, inView);

  expect(server.readCount).toBe(2);
  expect(idsOf(pages)[0]).toBe(1);
  expect(idsOf(pages)).not.toContain(4050);
  expect(isStaleAt(pages, inView)).toBe(false);
  expect(isStaleAt(pages, new Set([2050]))).toBe(true);
});

test('scrolling through stale pages shows every row once, in order', async () => {
  const server = serverOf(range(0, 1000).map((index) => index * 2));
  let pages = await server.readAll();
  const added = range(0, 30).map((index) => index * 14 + 1);
  server.ids = [...server.ids.filter((id) => id < 900 || id % 90), ...added].sort((a, b) => a - b);
  pages = await server.refresh(pages, new Set());

  const seen = [];
  for (let index = 0; index < idsOf(pages).length; index++) {
    const inView = new Set(idsOf(pages).slice(Math.max(0, index - 20), index + 20));
    if (isStaleAt(pages, inView)) pages = await server.refresh(pages, inView);
    const { nextCursor } = pages.at(-1);
    if (nextCursor) pages = [...pages, await server.read(nextCursor)];
    seen.push(idsOf(pages)[index]);
  }
  expect(seen).toEqual(server.ids);
});

test('a bulk change leaves none of the old rows behind', async () => {
  const server = serverOf(range(0, 1000));
  const before = await server.readAll();
  server.ids = range(0, 1000).filter((id) => id % 4 === 0);
  expect(idsOf(await server.refresh(before, new Set([800])))).toEqual(server.ids);
});
