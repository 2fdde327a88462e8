import type { Search } from '@jazb/core/contract/board-address';
import { listProvinces } from '@jazb/core/contract/lookups';
import {
  cooperationTypes,
  degrees,
  genders,
  militaryStatuses,
  optionText,
} from '@jazb/core/domain';
import { useNumberFormat } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useBoard, useHostedBoard } from '../../../shared';

export interface FilterWord {
  name: keyof Search;
  text: string;
}

/** Each part of a search in a few words. */
export function useFilterWords(search: Search): FilterWord[] {
  const { t, i18n } = useLingui();
  const { tomans } = useNumberFormat();
  const terms = useBoard(useHostedBoard().slug).data?.terms;
  const nameIn = (
    all: { id: number; name: string }[] = [],
    id: unknown = null,
  ): string | undefined => all.find((each) => each.id === id)?.name;
  const knownCity = nameIn(terms?.cities, search.cityId);
  const places = useOperation(listProvinces, terms && search.cityId && !knownCity ? {} : null).data;
  const salary = search.minSalary && tomans(search.minSalary);
  const province = nameIn(terms?.provinces, search.provinceId);
  const years = search.experienceYears;

  const texts: Record<keyof Search, string | null | undefined | false | 0> = {
    q: search.q,
    categoryId: nameIn(terms?.categories, search.categoryId),
    provinceId: province && t`${province} province`,
    cityId:
      knownCity ??
      nameIn(
        places?.data.flatMap(({ cities }) => cities),
        search.cityId,
      ),
    cooperationTypeId: optionText(cooperationTypes, search.cooperationTypeId, i18n),
    isRemote: search.isRemote && t`Remote`,
    minSalary: salary && t`From ${salary}`,
    experienceYears:
      years != null &&
      t`${plural(years, { 0: 'No experience', one: '# year of experience', other: '# years of experience' })}`,
    degreeId: optionText(degrees, search.degreeId, i18n),
    genderId: optionText(genders, search.genderId, i18n),
    militaryServiceStatusId: optionText(militaryStatuses, search.militaryServiceStatusId, i18n),
  };
  return Object.entries(texts).flatMap(([name, text]) =>
    text ? { name: name as keyof Search, text } : [],
  );
}
