import { inArray, isNull, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../../../platform/database/queries';
import type { CompanyScope, Scope } from '../../../platform/database/scope';
import { hourly, type Task } from '../../../platform/queue/task';
import { mobilesIn } from '../../../platform/reading/fields/mobiles';
import { removeFilesSoon } from '../../../platform/storage/uploads';
import { boardMails } from '../tables';

export async function removeMails(scope: Scope, which: SQL): Promise<void> {
  const removed = await scope.db
    .delete(boardMails)
    .where(which)
    .returning({ files: boardMails.files });
  await removeFilesSoon(
    scope,
    removed.flatMap(({ files }) => files.map(({ key }) => key)),
  );
}

/** For the erasure of a candidate: their mail, and any of unknown owner that gives their number. */
export async function eraseBoardMails(scope: CompanyScope, mobiles: string[]): Promise<void> {
  const unowned = await scope.db.select().from(boardMails).where(isNull(boardMails.mobile));
  const ids = unowned
    .filter(({ subject, text, fileText }) =>
      mobilesIn([subject, text, fileText].join('\n')).some(({ value }) => mobiles.includes(value)),
    )
    .map(({ id }) => id);
  await removeMails(
    scope,
    sql`${inArray(boardMails.mobile, mobiles)} or ${isAnyOf(boardMails.id, ids)}`,
  );
}

/** Waiting mail is kept no longer than the company keeps its candidates. */
export const sweepBoardMails: Task = hourly('sweep-board-mails', ({ database }) =>
  database.asSystem('queue', (scope) =>
    removeMails(
      scope,
      sql`board_mails.received_at < now() - make_interval(months => (
        select retention_months from companies where companies.id = board_mails.company_id
      ))`,
    ),
  ),
);
