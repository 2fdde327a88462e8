import { and, eq, type SQL } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { type Lookup, lookUp, lookUpAmong, mostRareMatches } from '../search/first-matches';
import { type Place, surveyPlace } from './survey-place';
import { resumes } from './tables';

type Narrowed = { inPlace: SQL | undefined } & (
  | { lookup: Lookup; placeTotal?: undefined }
  | { lookup: null; placeTotal: number }
);

/** Finds what leaves the fewest resumes to read: the words of the search, or the place. */
export async function narrow(
  scope: CompanyScope,
  place: Place,
  tsquery: string | null,
): Promise<Narrowed> {
  const lookup = tsquery ? await lookUp(scope, tsquery) : null;
  if (lookup && !lookup.isCommon) return { lookup, inPlace: and(place.inJobs, place.inSteps) };
  const { inPlace, total } = await surveyPlace(scope, place);
  if (!lookup) return { lookup, inPlace, placeTotal: total };
  const isSmall = total <= mostRareMatches;
  return { lookup: isSmall ? await lookUpAmong(scope, lookup.tsquery, inPlace) : lookup, inPlace };
}

/** Looks the words up once, so that each column and count of a board need not. */
export async function matchingInJob(
  scope: CompanyScope,
  jobId: number,
  tsquery: string,
): Promise<SQL | undefined> {
  const inJobs = eq(resumes.jobId, jobId);
  const { lookup } = await narrow(scope, { inJobs, inSteps: undefined }, tsquery);
  if (!lookup?.isCommon) return lookup?.isMatch;
  const matches = await scope.db
    .select({ id: resumes.id })
    .from(resumes)
    .where(and(inJobs, lookup.isMatch));
  return isAnyOf(
    resumes.id,
    matches.map(({ id }) => id),
  );
}
