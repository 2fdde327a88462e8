import type { Search } from '@jazb/core/contract/board-address';
import {
  cooperationTypes,
  degrees,
  genders,
  militaryStatuses,
  optionText,
} from '@jazb/core/domain';
import { useOperation } from '@jazb/ui/app';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { boardApi, useBoard, useHostedBoard } from '../../../shared';
import { useSalaryWords } from '../use-salary-words';

export interface FilterWord {
  name: keyof Search;
  text: string;
}

/** Each part of a search in a few words. */
export function useFilterWords(search: Search): FilterWord[] {
  const { t, i18n } = useLingui();
  const salaryWords = useSalaryWords();
  const terms = useBoard(useHostedBoard().slug).data?.terms;
  const nameIn = (
    all: { id: number; name: string }[] = [],
    id: unknown = null,
  ): string | undefined => all.find((each) => each.id === id)?.name;
  const knownCity = nameIn(terms?.cities, search.cityId);
  const places = useOperation(
    boardApi.listProvinces,
    terms && search.cityId && !knownCity ? {} : null,
  ).data;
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
    minSalary: search.minSalary && salaryWords(search.minSalary),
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
