import { listProvinces } from '@jazb/core/contract/lookups';
import { degrees, genders, militaryStatuses, translateOptions } from '@jazb/core/domain';
import { useLingui } from '@lingui/react/macro';
import { Cake, GraduationCap, MapPin, Shield, VenusAndMars } from 'lucide-react';
import { useMemo } from 'react';
import { useOperation } from '../../../shared';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { FilterState } from './use-filters';
import { useRangeFacet } from './use-range-facet';

/** Who the candidate is. The long list of cities is fetched only once it may be needed. */
export function useCandidateFacets({ filter, change }: FilterState, isChoosing: boolean): Facet[] {
  const { t, i18n } = useLingui();
  const rangeFacet = useRangeFacet();
  const provinces = useOperation(listProvinces, isChoosing || filter.cityIds ? {} : null, {
    revalidateOnFocus: false,
  }).data?.data;
  const cities = useMemo(
    () =>
      (provinces ?? []).flatMap((province) =>
        province.cities.map(({ id, name }) => ({ id, text: name, group: province.name })),
      ),
    [provinces],
  );

  return [
    choiceFacet(
      { id: 'city', label: t`City`, icon: <MapPin /> },
      { options: cities, chosen: filter.cityIds ?? [], onChange: (cityIds) => change({ cityIds }) },
    ),
    choiceFacet(
      { id: 'degree', label: t`Degree`, icon: <GraduationCap /> },
      {
        options: translateOptions(degrees, i18n),
        chosen: filter.degreeIds ?? [],
        onChange: (degreeIds) => change({ degreeIds }),
      },
    ),
    choiceFacet(
      { id: 'gender', label: t`Gender`, icon: <VenusAndMars /> },
      {
        single: true,
        options: translateOptions(genders, i18n),
        chosen: listOfOne(filter.genderId),
        onChange: ([genderId]) => change({ genderId }),
      },
    ),
    choiceFacet(
      { id: 'military', label: t`Military status`, icon: <Shield /> },
      {
        options: translateOptions(militaryStatuses, i18n),
        chosen: filter.militaryServiceStatusIds ?? [],
        onChange: (militaryServiceStatusIds) => change({ militaryServiceStatusIds }),
      },
    ),
    rangeFacet(
      { id: 'age', label: t`Age`, icon: <Cake /> },
      {
        kind: 'number',
        max: 120,
        bounds: [filter.minAge ?? null, filter.maxAge ?? null],
        onApply: (minAge, maxAge) => change({ minAge, maxAge } as FilterState['filter']),
      },
    ),
  ];
}
