// A board's addresses. The server and the app must read and write them alike.
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import {
  cooperationTypes,
  degrees,
  genders,
  militaryStatuses,
  type Option,
} from '../domain/options';
import { fold } from '../persian/fold';
import type { AdFilter } from './ad-filter';
import type { BoardTerms } from './boards';

type Term = BoardTerms['categories'][number];

export type Search = Partial<AdFilter>;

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

const isAmong =
  (options: readonly Option[]) =>
  (value: number): boolean =>
    options.some(({ id }) => id === value);
const isId = (value: number): boolean => value > 0 && value < 10 ** 9;

const numberChecks: Record<Exclude<keyof Search, 'q' | 'isRemote'>, (value: number) => boolean> = {
  categoryId: isId,
  provinceId: isId,
  cityId: isId,
  cooperationTypeId: isAmong(cooperationTypes),
  minSalary: (rials) => rials > 0 && rials <= 10 ** 13,
  experienceYears: (years) => years <= 40,
  degreeId: isAmong(degrees),
  genderId: isAmong(genders),
  militaryServiceStatusId: isAmong(militaryStatuses),
};

/** A value that is not valid is left out, since an address may have been typed or cut short. */
export function readSearchQuery(query: URLSearchParams): Search {
  const numbers = Object.entries(numberChecks).flatMap(([name, isValid]) => {
    const text = query.get(name) ?? '';
    return /^\d+$/.test(text) && isValid(Number(text)) ? [[name, Number(text)]] : [];
  });
  const q = /^.{0,100}/u.exec(
    query
      .get('q')
      ?.replace(/\p{Cc}/gu, ' ')
      .trim() ?? '',
  )?.[0];
  return {
    ...Object.fromEntries(numbers),
    ...(q && { q }),
    ...(query.get('isRemote') === 'true' && { isRemote: true }),
  };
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
