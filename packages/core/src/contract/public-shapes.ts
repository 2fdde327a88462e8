import * as z from 'zod/mini';
import { jobHeadline } from './job-shapes';
import { instantText, named } from './shapes';

export const publicCompany = z.object({
  name: z.string(),
  slug: z.string(),
  site: z.nullable(z.string()),
  /** A path on this server. */
  logo: z.nullable(z.string()),
});

export const publicJobRow = z.object({ ...jobHeadline, publishedAt: instantText });

/** The values that at least one job of a list has. */
export const jobFacets = z.object({
  categories: z.array(named),
  provinces: z.array(named),
  cities: z.array(named),
  cooperationTypeIds: z.array(z.number()),
  hasRemote: z.boolean(),
});
export type JobFacets = z.output<typeof jobFacets>;
