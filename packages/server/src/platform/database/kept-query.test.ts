import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { services } from '../../testing/server';
import { keptQuery } from './kept-query';

test('a kept query is built once for each shape, and never keeps a value', async () => {
  const built = [];
  const calculate = keptQuery(['number'], (db, { number }, sign) => {
    built.push(sign);
    return db
      .select({ result: sql`${number}::integer ${sql.raw(sign)} 10` })
      .from(sql`(select) as nothing`);
  });
  const rows = await services.database.asSystem('platform', async ({ db }) => [
    ...(await calculate(db, { number: 1 }, '+')),
    ...(await calculate(db, { number: 2 }, '*')),
    ...(await calculate(db, { number: 3 }, '+')),
  ]);
  expect(rows.map(({ result }) => result)).toEqual([11, 20, 13]);
  expect(built).toEqual(['+', '*']);
});
