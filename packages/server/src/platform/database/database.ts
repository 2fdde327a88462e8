import { AsyncLocalStorage } from 'node:async_hooks';
import type { Queue } from '../queue/queue';
import type { Settings } from '../settings';
import type { Connection, Execute } from './connection';
import type { CompanyScope, Scope } from './scope';

/** The only reasons to see across companies. */
export type SystemPurpose = 'accounts' | 'public' | 'queue' | 'platform' | 'operator';

type Work<In, Result> = (scope: In) => Promise<Result>;

export interface Database {
  asCompany<Result>(companyId: number, work: Work<CompanyScope, Result>): Promise<Result>;
  /** The scope of a company that `work` is to insert. */
  asNewCompany<Result>(work: Work<CompanyScope, Result>): Promise<Result>;
  asSystem<Result>(purpose: SystemPurpose, work: Work<Scope, Result>): Promise<Result>;
  /** Across companies and in no transaction, which spares every request two round trips. */
  findCaller<Result>(work: Work<Pick<Scope, 'db'>, Result>): Promise<Result>;
}

/**
 * The owner of the tables is exempt from their policies, so company work runs as
 * pg_database_owner, which owns none. It may touch only tables that have a policy.
 */
export const grantCompanyRole = `do $$
  declare guarded regclass;
  begin
    for guarded in
      select oid from pg_class
      where relrowsecurity and not has_table_privilege('pg_database_owner', oid, 'select')
        and relnamespace = 'public'::regnamespace
    loop
      execute format('grant select, insert, update, delete on %s to pg_database_owner', guarded);
    end loop;
    grant usage on schema public, pgboss to pg_database_owner;
    grant select, insert on pgboss.job, pgboss.queue to pg_database_owner;
  end $$`;

/** It goes with `begin`, where a statement can take no parameters. */
function entering(companyId: number): string {
  if (!Number.isSafeInteger(companyId)) throw new Error(`${companyId} is no company's id.`);
  // Compiling a plan takes longer than any of ours takes to run.
  return `set local jazb.company_id = ${companyId}; set local role pg_database_owner;
    set local jit = off`;
}

export function createDatabase(connection: Connection, queue: Queue, settings: Settings): Database {
  const insideScope = new AsyncLocalStorage<true>();

  function refuseNesting(): void {
    // It would hang PGlite at once, and PostgreSQL as soon as the pool ran dry.
    if (insideScope.getStore()) throw new Error('A scope was opened inside another.');
  }

  async function transact<Result>(
    work: (scope: Scope, execute: Execute) => Promise<Result>,
    opening?: string,
  ): Promise<Result> {
    refuseNesting();
    let hasQueued = false;
    const result = await connection.transaction((db, execute) => {
      const enqueue: Scope['enqueue'] = (task, payload, at) => {
        hasQueued = true;
        return queue.send(execute, task, [payload], at ?? undefined);
      };
      const emit: Scope['emit'] = async (event, given) => {
        const payloads = Array.isArray(given) ? given : [given];
        for (const subscriber of queue.subscribersOf(event)) {
          const wanted = payloads.filter((payload) => subscriber.wants?.(payload) ?? true);
          if (wanted.length === 0) continue;
          hasQueued = true;
          await queue.send(execute, subscriber, wanted);
        }
      };
      return insideScope.run(true, () => work({ db, settings, enqueue, emit }, execute));
    }, opening);
    if (hasQueued) queue.wake();
    return result;
  }

  return {
    asCompany: async (companyId, work) =>
      transact((scope) => work({ ...scope, companyId }), entering(companyId)),
    asNewCompany: (work) =>
      transact(async (scope, execute) => {
        const { rows } = await execute(`select nextval('companies_id_seq') as id`);
        const companyId = Number(rows[0]?.id);
        await execute(entering(companyId));
        return work({ ...scope, companyId });
      }),
    asSystem: (_purpose, work) => transact((scope) => work(scope)),
    async findCaller(work) {
      refuseNesting();
      return connection.withoutTransaction((db) => insideScope.run(true, () => work({ db })));
    },
  };
}
