import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { sharedId, text } from '../fields';
import { adFilter } from './ad-filter';
import { boardRoutes } from './board-routes';
import { defineOperation, type OutputOf } from './operation';
import { getPublicJob, type PublicJob } from './public-jobs';
import { jobFacets, publicCompany, publicJobRow } from './public-shapes';
import { pageInput, pageOf } from './shapes';
import { widgetRoutes } from './widget-routes';

const boardJobRow = z.extend(publicJobRow, { company: publicCompany });
export type BoardJobRow = z.output<typeof boardJobRow>;

const term = z.object({ id: z.number(), name: z.string(), slug: z.string(), jobCount: z.number() });

/** What a board's readable paths are made of. A slug is Persian in either language. */
const boardTerms = z.object({
  categories: z.array(term),
  cooperationTypes: z.array(term),
  provinces: z.array(term),
  /** Only those that have had an ad. */
  cities: z.array(z.extend(term, { provinceId: z.number() })),
});
export type BoardTerms = z.output<typeof boardTerms>;

/** A publisher's slug or id. */
const slug = text(msg`Publisher`);

export const getHostedBoard = defineOperation({
  summary: "A board's name and look, and the words of its readable addresses",
  ...boardRoutes.getHostedBoard,
  access: { caller: 'anyone' },
  input: z.object({ slug }),
  output: z.object({
    id: z.number(),
    slug: z.string(),
    name: z.string(),
    description: z.string(),
    accent: z.string(),
    logo: z.nullable(z.string()),
    terms: boardTerms,
  }),
});
export type Board = OutputOf<typeof getHostedBoard>;

export const listPublisherJobs = defineOperation({
  summary:
    'The open jobs that a publisher has approved, newest first, and the values that they can be ' +
    'filtered by. `experienceYears`, `degreeId`, `genderId` and `militaryServiceStatusId` ' +
    'describe the applicant.',
  ...widgetRoutes.listPublisherJobs,
  access: { caller: 'widget' },
  input: z.object({ slug, ...adFilter, ...pageInput }),
  output: z.object({
    publisher: z.object({ id: z.number(), slug: z.string(), name: z.string() }),
    ...pageOf(boardJobRow),
    filters: jobFacets,
  }),
});

export const getAd = defineOperation({
  summary:
    'A job as one publisher shows it, with its apply form. A closed job, and an ad that has been ' +
    'taken down, answer 410.',
  ...boardRoutes.getAd,
  access: { caller: 'widget' },
  input: z.object({ slug, id: sharedId() }),
  output: getPublicJob.output,
});

/** What the server puts inside a board's page, in Persian. */
export interface ServedAnswers {
  board?: Board;
  list?: { search: string; page: OutputOf<typeof listPublisherJobs> };
  ad?: PublicJob;
}
