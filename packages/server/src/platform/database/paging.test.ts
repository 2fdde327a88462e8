import { sql } from 'drizzle-orm';
import { integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damage } from '../../testing/damage';
import { services } from '../../testing/server';
import { Refusal } from '../refusal';
import { byNumber, byText, byTime, pagerOf } from './ordered-paging';
import { newestFirst } from './paging';

const { id, time, name } = pgTable('sample', { id: integer(), time: timestamp(), name: text() });
const sample = sql`(select 1 as id, now() as time, 'a' as name) as sample`;
const orders = [byTime(time, id, 'asc'), byNumber(sql`${id}`, id, 'desc'), byText(name, id, 'asc')];

const position = fc.oneof(
  fc.constantFrom('1e999', '5e-324', '-0', '99999999999999.9', '"\\u0000"', '"\\ud800"'),
  fc.json({ maxDepth: 1 }),
);

test('any cursor is refused by name, or is one that the database takes', async () => {
  await fc.assert(
    fc.asyncProperty(position, damage, async (at, harm) => {
      const cursor = Buffer.from(`999999999,${at}`).toString('base64url');
      const pagers = [
        ...orders.map((order) => () => pagerOf(order, { cursor })),
        () => newestFirst({ time, id }, null, { cursor: harm('99999999999999.999999999') }),
      ];
      for (const pager of pagers) {
        const asked = services.database.asSystem('platform', ({ db }) =>
          db.execute(sql`select from ${sample} where ${pager().where ?? sql`true`}`),
        );
        await asked.catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          expect(error.byField).toHaveProperty('cursor');
        });
      }
    }),
    { seed: 1405, numRuns: 150 },
  );
});
