import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { text } from '../fields';
import { boardFilter } from './board-filter';
import { defineOperation } from './operation';
import { jobFacets, publicCompany, publicJobRow } from './public-shapes';
import { pageInput, pageOf } from './shapes';
import { widgetRoutes } from './widget-routes';

const boardJobRow = z.extend(publicJobRow, { company: publicCompany });
export type BoardJobRow = z.output<typeof boardJobRow>;

export const listPublisherJobs = defineOperation({
  summary:
    'The open jobs that a publisher has approved, newest first, and the values that they can be ' +
    'filtered by. `experienceYears`, `degreeId`, `genderId` and `militaryServiceStatusId` ' +
    'describe the applicant.',
  ...widgetRoutes.listPublisherJobs,
  access: { caller: 'widget' },
  input: z.object({ slug: text(msg`Publisher`), ...boardFilter, ...pageInput }),
  output: z.object({
    publisher: z.object({ id: z.number(), slug: z.string(), name: z.string() }),
    ...pageOf(boardJobRow),
    filters: jobFacets,
  }),
});
