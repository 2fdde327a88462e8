import { slugOf } from '@jazb/core/contract/board-address';
import type { Board, BoardTerms } from '@jazb/core/contract/boards';
import { cooperationTypes, translateOptions } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { and, eq, isNotNull } from 'drizzle-orm';
import { countWhere } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import { imageUrl } from '../images/images';
import { jobs } from '../jobs/tables';
import { categoryOf, listJobCategories } from '../lookups/job-categories';
import { cityOf, listProvinces, provinceOf } from '../lookups/places';
import { publications } from '../publishers/tables';
import { isShownBy } from './board-jobs';
import { findPublisher } from './find-publisher';

const { fa } = translators;
const provinces = listProvinces(fa);
const cityNames = provinces.flatMap(({ cities }) => cities.map(({ name }) => name));

/** A city whose name another shares is told apart by its province. */
function citySlug(id: number): string {
  const { name = '', provinceId = 0 } = cityOf(id) ?? {};
  const isShared = cityNames.indexOf(name) !== cityNames.lastIndexOf(name);
  return slugOf(isShared ? `${name} ${provinceOf(provinceId, fa)?.name}` : name);
}

async function termsOf({ db }: Scope, publisherId: number, i18n: I18n): Promise<BoardTerms> {
  const { categoryId, cooperationTypeId, provinceId, cityId } = jobs;
  const kinds = { categoryId, cooperationTypeId, provinceId, cityId };
  const groups = await db
    .select({ ...kinds, shown: countWhere(isShownBy(publisherId)) })
    .from(publications)
    .innerJoin(jobs, eq(jobs.id, publications.jobId))
    .where(and(eq(publications.publisherId, publisherId), isNotNull(publications.approvedAt)))
    .groupBy(...Object.values(kinds));
  const countOf = (kind: keyof typeof kinds, id: number): number =>
    groups.reduce((sum, group) => sum + (group[kind] === id ? group.shown : 0), 0);
  const persianTypes = translateOptions(cooperationTypes, fa);

  return {
    categories: listJobCategories(i18n).map(({ id, name }) => ({
      id,
      name,
      slug: slugOf(categoryOf(id, 0, fa)?.name ?? ''),
      jobCount: countOf('categoryId', id),
    })),
    cooperationTypes: translateOptions(cooperationTypes, i18n).map(({ id, text }, index) => ({
      id,
      name: text,
      slug: slugOf(persianTypes[index]?.text ?? ''),
      jobCount: countOf('cooperationTypeId', id),
    })),
    provinces: provinces
      .map(({ id, name }) => ({
        id,
        name: provinceOf(id, i18n)?.name ?? name,
        slug: slugOf(`استان ${name}`),
        jobCount: countOf('provinceId', id),
      }))
      .sort((a, b) => a.name.localeCompare(b.name, i18n.locale)),
    cities: [...new Set(groups.map((group) => group.cityId))]
      .flatMap((id) => cityOf(id, i18n) ?? [])
      .map((city) => ({ ...city, slug: citySlug(city.id), jobCount: countOf('cityId', city.id) })),
  };
}

export async function getHostedBoard(scope: Scope, slug: string, i18n: I18n): Promise<Board> {
  const publisher = await findPublisher(scope, slug);
  return {
    ...publisher,
    logo: imageUrl(publisher.logoKey),
    terms: await termsOf(scope, publisher.id, i18n),
  };
}
