import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { stepKinds, stuckDays, translateOptions } from '@jazb/core/domain';
import { useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarCheck, Flag, Hourglass, UserRoundX } from 'lucide-react';
import { useOperation, useProfile } from '../../../shared';
import { optionOf } from '../../../shared/catalogue';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { Filter } from './filter-params';
import type { FilterState } from './use-filters';
import { useRangeFacet } from './use-range-facet';

const usualIdleDays = [3, stuckDays, 14, 30];
const withdrawal = 0;

/** How far a resume has got, and how it ended. */
export function useProgressFacets({ filter, change }: FilterState, isChoosing: boolean): Facet[] {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  const rangeFacet = useRangeFacet();
  const { companyId } = useProfile().user;
  const needsReasons = isChoosing || filter.rejectReasonIds || filter.hasWithdrawn;
  const reasons = useOperation(listRejectReasons, needsReasons ? { companyId } : null).data?.data;
  const idleDays = listOfOne(filter.idleDays);

  return [
    choiceFacet(
      { id: 'idle', label: t`Time in the step`, icon: <Hourglass /> },
      {
        single: true,
        options: [...new Set([...usualIdleDays, ...idleDays])].map((id) => {
          const days = format.number(id);
          return { id, text: t`Over ${days} days` };
        }),
        chosen: idleDays,
        onChange: ([days]) => change({ idleDays: days }),
      },
    ),
    choiceFacet(
      { id: 'reached', label: t`Got at least to`, icon: <Flag /> },
      {
        single: true,
        options: translateOptions(stepKinds, i18n),
        chosen: listOfOne(filter.reachedKind),
        onChange: ([reachedKind]) => change({ reachedKind }),
      },
    ),
    choiceFacet(
      { id: 'rejectReasons', label: t`Rejection reason`, icon: <UserRoundX /> },
      {
        options: [
          ...(reasons ?? []).map(optionOf),
          { id: withdrawal, text: t`Withdrew through their own link or account` },
        ],
        chosen: [...(filter.rejectReasonIds ?? []), ...(filter.hasWithdrawn ? [withdrawal] : [])],
        onChange: (ids) =>
          change({
            rejectReasonIds: ids.filter((id) => id !== withdrawal),
            hasWithdrawn: ids.includes(withdrawal) || null,
          }),
      },
    ),
    rangeFacet(
      { id: 'hired', label: t`Date hired`, icon: <CalendarCheck /> },
      {
        kind: 'date',
        bounds: [filter.hiredFrom ?? null, filter.hiredTo ?? null],
        onApply: (hiredFrom, hiredTo) => change({ hiredFrom, hiredTo } as Filter),
      },
    ),
  ];
}
