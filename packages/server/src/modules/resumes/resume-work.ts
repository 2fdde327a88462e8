import { type SQL, sql } from 'drizzle-orm';

/**
 * A table named `work` of what members have done to resumes: `resume_id`, `member_id`, `at` and
 * `kind`. What a step rule or a candidate does is nobody's work.
 */
export const work: SQL = sql`(
  select resume_id, actor_id as member_id, at, case type
      when 'rejected' then 'rejections' when 'scored' then 'scores'
      when 'interviewSet' then 'interviews' else 'moves' end as kind
    from resume_history
    where actor_id is not null
      and type in ('moved', 'restored', 'jobChanged', 'rejected', 'scored', 'interviewSet')
  union all
  select resume_id, author_id, created_at, 'notes' from notes where author_id is not null
) as work`;
