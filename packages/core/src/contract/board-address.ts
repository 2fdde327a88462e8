// A board's addresses. The server and the app must read and write them alike.
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { fold } from '../persian/fold';
import { type BoardFilter, boardFilter } from './board-filter';

const term = z.object({ id: z.number(), name: z.string(), slug: z.string(), jobCount: z.number() });
type Term = z.output<typeof term>;

/** What a board's readable paths are made of. A slug is Persian in either language. */
export const boardTerms = z.object({
  categories: z.array(term),
  cooperationTypes: z.array(term),
  provinces: z.array(term),
  /** Only those that have had an ad. */
  cities: z.array(z.extend(term, { provinceId: z.number() })),
});
export type BoardTerms = z.output<typeof boardTerms>;

export type Search = Partial<BoardFilter>;

const words = { hiring: 'استخدام', remote: 'دورکاری', in: 'در' };

export function slugOf(text: string): string {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 12).join('-');
}

export function adPath(
  boardPath: string,
  publisherId: number,
  job: { id: number; title: string },
): string {
  const title = encodeURIComponent(slugOf(job.title));
  return [boardPath, 'job-ad', job.id, publisherId, title].filter(Boolean).join('/');
}

function withId<Each extends Term>(terms: Each[], id: unknown): Each | undefined {
  return terms.find((each) => each.id === id);
}

export function queryOf(search: Search): URLSearchParams {
  const given = Object.entries(search).filter(([, value]) => value != null && value !== '');
  return new URLSearchParams(given.sort().map(([name, value]) => [name, String(value)]));
}

/** Such as `/job/استخدام-منابع-انسانی-در-تهران?degreeId=4`: what has no slug goes in the query. */
export function searchAddress(
  boardPath: string,
  search: Search,
  terms: BoardTerms,
): { pathname: string; query: URLSearchParams } {
  const query = queryOf(search);
  const take = (name: keyof Search, slug: string | undefined): string | undefined => {
    if (slug) query.delete(name);
    return slug;
  };
  const city = take('cityId', withId(terms.cities, search.cityId)?.slug);
  const province = take('provinceId', city ?? withId(terms.provinces, search.provinceId)?.slug);
  const parts = [
    take('categoryId', withId(terms.categories, search.categoryId)?.slug),
    take('cooperationTypeId', withId(terms.cooperationTypes, search.cooperationTypeId)?.slug),
    take('isRemote', search.isRemote ? words.remote : undefined),
    province && `${words.in}-${province}`,
  ].filter(Boolean);
  const seoPath = encodeURIComponent([words.hiring, ...parts].join('-'));
  return { pathname: parts.length > 0 ? `${boardPath}/${seoPath}` : boardPath, query };
}

/** Null when the path has a word that means nothing here. */
export function readSeoPath(seoPath: string, terms: BoardTerms): Search | null {
  let rest = `${fold(seoPath)} `.trimStart();
  function take<Each extends { slug: string }>(choices: Each[]): Each | undefined {
    const [longest] = choices
      .filter(({ slug }) => rest.startsWith(`${fold(slug)} `))
      .sort((a, b) => b.slug.length - a.slug.length);
    if (longest) rest = rest.slice(fold(longest.slug).length + 1);
    return longest;
  }
  take([{ slug: words.hiring }]);
  const categoryId = take(terms.categories)?.id;
  const cooperationTypeId = take(terms.cooperationTypes)?.id;
  const isRemote = take([{ slug: words.remote }]) && true;
  take([{ slug: words.in }]);
  const province = take(terms.provinces);
  const city = province ? undefined : take(terms.cities);
  const provinceId = province?.id ?? city?.provinceId;
  return rest ? null : { categoryId, cooperationTypeId, isRemote, provinceId, cityId: city?.id };
}

/** A value that is not valid is left out, since an address may have been typed or cut short. */
export function readSearchQuery(query: URLSearchParams): Search {
  return Object.fromEntries(
    Object.entries(boardFilter).flatMap(([name, field]) => {
      const { data } = z.safeParse(field, query.get(name));
      return data == null ? [] : [[name, data]];
    }),
  );
}

export function searchTitle(search: Search, terms: BoardTerms, i18n: I18n): string {
  const what = [
    withId(terms.categories, search.categoryId)?.name,
    withId(terms.cooperationTypes, search.cooperationTypeId)?.name,
    search.isRemote && i18n._(msg`Remote`),
  ]
    .filter(Boolean)
    .join(i18n.locale === 'fa' ? '، ' : ', ');
  const place = (withId(terms.cities, search.cityId) ?? withId(terms.provinces, search.provinceId))
    ?.name;
  if (what) return i18n._(place ? msg`${what} jobs in ${place}` : msg`${what} jobs`);
  return i18n._(place ? msg`Jobs in ${place}` : msg`Latest jobs`);
}

/** The categories, cities and types of cooperation with the most jobs, `count` of each. */
export function busiestSearches(terms: BoardTerms, count: number): Search[] {
  const busiest = (all: Term[]): number[] =>
    all
      .filter(({ jobCount }) => jobCount > 0)
      .sort((a, b) => b.jobCount - a.jobCount)
      .slice(0, count)
      .map(({ id }) => id);
  return [
    ...busiest(terms.categories).map((categoryId) => ({ categoryId })),
    ...busiest(terms.cities).map((cityId) => ({ cityId })),
    ...busiest(terms.cooperationTypes).map((cooperationTypeId) => ({ cooperationTypeId })),
  ];
}
