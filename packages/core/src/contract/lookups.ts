import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { named, nothing } from './shapes';
import { widgetRoutes } from './widget-routes';

export const listProvinces = defineOperation({
  summary: "Iran's provinces, each with its cities",
  ...widgetRoutes.listProvinces,
  access: { caller: 'widget' },
  input: nothing,
  output: z.object({ data: z.array(z.extend(named, { cities: z.array(named) })) }),
});

export const listJobFields = defineOperation({
  summary: 'The fields of business that a company can be in',
  method: 'GET',
  path: '/api/get_job_field',
  access: { caller: 'anyone' },
  input: nothing,
  output: z.object({ data: z.array(named) }),
});

export const listJobCategories = defineOperation({
  summary: 'Job categories, each with its subcategories',
  method: 'GET',
  path: '/api/v2/job-categories',
  access: { caller: 'anyone' },
  input: nothing,
  output: z.object({ data: z.array(z.extend(named, { subcategories: z.array(named) })) }),
});
