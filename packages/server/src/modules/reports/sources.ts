import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import { type ResumeSource, resumeSources, translateOptions } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { type SQL, sql } from 'drizzle-orm';
import type { Labelled } from './sections';

export interface Source {
  source: ResumeSource;
  /** Of the link, publisher or job board. Links of one name count as one, across jobs. */
  name: string | null;
}

export const sourceName: SQL = sql`coalesce(links.name, publishers.name, job_boards.name)`;

/** The joins from `resumes` that `sourceName` needs. */
export const sourceJoins: SQL = sql`
  left join links on links.id = resumes.link_id
  left join publishers on publishers.id = resumes.publisher_id
  left join job_boards on job_boards.id = resumes.job_board_id`;

export function describeSource({ source, name }: Source, i18n: I18n): Labelled {
  const kind = translateOptions(resumeSources, i18n).find(({ id }) => id === source)?.text ?? '';
  return name
    ? { id: `${source}:${name}`, label: `${kind}: ${name}` }
    : { id: source, label: kind };
}

export function sourceFilter({ source, name }: Source): Partial<ResumeFilter> {
  const mayHaveName = ['link', 'publisher', 'jobBoard'].includes(source);
  const lacks = !name && mayHaveName ? ['sourceName' as const] : undefined;
  return { sources: [source], sourceName: name, lacks };
}
