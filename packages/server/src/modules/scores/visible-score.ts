import { type Placeholder, type SQL, sql } from 'drizzle-orm';

/**
 * A resume's mean score as this member may know it, for a query on `resumes`. Filters and
 * sorting use it too, or they would give away what a blind card hides.
 */
export function visibleScore(member: { id: number | Placeholder }): SQL<number | null> {
  return sql`(
    select round(avg(given.total), 2)::float8 from scores as given
    join scoring_cards as card on card.id = given.card_id
    where given.resume_id = resumes.id and (not card.is_blind or exists (
      select from scores as own
      where own.resume_id = given.resume_id and own.card_id = given.card_id
        and own.reviewer_id = ${member.id}
    ))
  )`;
}
