import { type Placeholder, sql } from 'drizzle-orm';
import type { Db } from './connection';

interface Prepared<Row> {
  execute(values: Record<string, unknown>): Promise<Row[]>;
}

type Build<Name extends string, Shape, Row> = (
  db: Db,
  given: Record<Name, Placeholder>,
  shape: Shape,
) => { prepare(name: string): Prepared<Row> };

let statementCount = 0;

/**
 * A query that is built and planned once for each connection. One plan then serves every company,
 * so it suits only a query that finds rows by their ids. Values reach it as placeholders, and
 * `shape` chooses among a few texts.
 */
export function keptQuery<const Name extends string, Row, Shape = void>(
  names: Name[],
  build: Build<Name, Shape, Row>,
): (db: Db, values: Record<Name, unknown>, shape: Shape) => Promise<Row[]> {
  const given: Record<string, Placeholder> = Object.fromEntries(
    names.map((name) => [name, sql.placeholder(name)]),
  );
  const kept = new WeakMap<Db, Map<string, Prepared<Row>>>();
  return (db, values, shape) => {
    const byShape = kept.get(db) ?? new Map<string, Prepared<Row>>();
    const key = JSON.stringify([shape]);
    const query = byShape.get(key) ?? build(db, given, shape).prepare(`kept-${statementCount++}`);
    kept.set(db, byShape.set(key, query));
    return query.execute(values);
  };
}
