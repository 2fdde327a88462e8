import { sittingStates, translateOptions } from '@jazb/core/domain';
import { useLingui } from '@lingui/react/macro';
import { ClipboardCheck, ClipboardPen, Percent } from 'lucide-react';
import { useTestOptions } from '../../tests';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { Filter } from './filter-params';
import type { Filters } from './use-filters';
import { useRangeFacet } from './use-range-facet';

/** With a test chosen, the state and the score are that test's. */
export function useTestFacets({ filter, change }: Pick<Filters, 'filter' | 'change'>): Facet[] {
  const { t, i18n } = useLingui();
  const rangeFacet = useRangeFacet();
  return [
    choiceFacet(
      { id: 'test', label: t`Test`, icon: <ClipboardPen /> },
      {
        single: true,
        options: useTestOptions(),
        chosen: listOfOne(filter.testId),
        onChange: ([testId]) => change({ testId: testId ?? null }),
      },
    ),
    choiceFacet(
      { id: 'testState', label: t`Test status`, icon: <ClipboardCheck /> },
      {
        options: translateOptions(sittingStates, i18n),
        chosen: filter.testStates ?? [],
        onChange: (testStates) => change({ testStates }),
      },
    ),
    rangeFacet(
      { id: 'testScore', label: t`Test score, out of 100`, icon: <Percent /> },
      {
        kind: 'number',
        max: 100,
        bounds: [filter.minTestScore ?? null, filter.maxTestScore ?? null],
        onApply: (minTestScore, maxTestScore) => change({ minTestScore, maxTestScore } as Filter),
      },
    ),
  ];
}
