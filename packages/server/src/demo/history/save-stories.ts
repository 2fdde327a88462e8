import { sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { Story } from './invent-story';

function columnOf(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Every row has the keys of the first. */
function asJson(rows: object[]): string {
  const names = Object.keys(rows[0] ?? {}).map((key) => [key, columnOf(key)] as const);
  return JSON.stringify(
    rows.map((row) => {
      const renamed: Record<string, unknown> = {};
      for (const [key, column] of names) renamed[column] = Reflect.get(row, key);
      return renamed;
    }),
  );
}

/** All rows go as one parameter, which is far quicker than one for each value. */
export async function insertRows(
  { db }: CompanyScope,
  table: string,
  rows: object[],
): Promise<void> {
  const names = Object.keys(rows[0] ?? {}).map(columnOf);
  const columns = sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );
  const target = sql.identifier(table);
  await db.execute(sql`
    insert into ${target} (${columns})
    select ${columns} from json_populate_recordset(null::${target}, ${asJson(rows)}::text::json)`);
}

/** Each is given a copy of one of the demo's present scores, a day after the interview was set. */
async function scoreInterviewees({ db }: CompanyScope, resumeIds: number[]): Promise<void> {
  await db.execute(sql`
    with models as (
      select scores.*, name, row_number() over (order by scores.id) - 1 as place, count(*) over () as count
      from scores join scoring_cards on scoring_cards.id = card_id where reviewer_id is not null
    ), given as (
      select entry.resume_id, card_id, name, reviewer_id, items, total, entry.at + interval '25 hours' as at
      from resume_history as entry join models on place = entry.resume_id % count
      where type = 'interviewSet' and ${isAnyOf(sql`entry.resume_id`, resumeIds)}
    ), saved as (
      insert into scores (resume_id, card_id, reviewer_id, items, total, at)
      select resume_id, card_id, reviewer_id, items, total, at from given
    )
    insert into resume_history (resume_id, type, actor_id, details, at)
    select resume_id, 'scored', reviewer_id, jsonb_build_object('names', array[name]), at from given`);
}

export async function saveStories(scope: CompanyScope, stories: Story[]): Promise<void> {
  const endings = stories.map(({ id, stepId, receivedAt, endedAt, reasons }) => ({
    id,
    stepId,
    receivedAt: new Date(receivedAt),
    movedAt: new Date(endedAt),
    archivedAt: reasons.length > 0 ? new Date(endedAt) : null,
    rejectReasons: reasons,
  }));
  await scope.db.execute(sql`
    update resumes set step_id = ending.step_id, received_at = ending.received_at,
      moved_at = ending.moved_at, archived_at = ending.archived_at, reject_reasons = ending.reject_reasons
    from json_populate_recordset(null::resumes, ${asJson(endings)}::text::json) as ending
    where resumes.id = ending.id`);
  const history = stories.flatMap(({ id, history }) =>
    history.map(({ at, ...entry }) => ({ ...entry, resumeId: id, at: new Date(at) })),
  );
  await insertRows(scope, 'resume_history', history);
  const notes = stories.flatMap(({ id, notes }) =>
    notes.map(({ at, ...note }) => ({ ...note, resumeId: id, createdAt: new Date(at) })),
  );
  await insertRows(scope, 'notes', notes);
  await scoreInterviewees(
    scope,
    stories.map(({ id }) => id),
  );
}
