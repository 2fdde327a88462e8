import { listColleagues } from '@jazb/core/contract/members';
import { listTags } from '@jazb/core/contract/tags';
import { limits, resumeSources, translateOptions } from '@jazb/core/domain';
import { useLingui } from '@lingui/react/macro';
import { CalendarDays, Inbox, Star, Tag, UserRoundCheck } from 'lucide-react';
import { optionOf, useChoices } from '../../../shared/catalogue';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { Filter } from './filter-params';
import type { FilterState } from './use-filters';
import { useRangeFacet } from './use-range-facet';

const nobody = 0;

/** How a resume came, and what the team has made of it. */
export function useReviewFacets({ filter, change }: FilterState): Facet[] {
  const { t, i18n } = useLingui();
  const rangeFacet = useRangeFacet();
  const tags = useChoices(listTags).choices;
  const colleagues = useChoices(listColleagues).choices;

  return [
    choiceFacet(
      { id: 'tags', label: t`Tags`, icon: <Tag /> },
      {
        options: tags.map(optionOf),
        chosen: filter.tagIds ?? [],
        onChange: (tagIds) => change({ tagIds }),
      },
    ),
    choiceFacet(
      { id: 'assignee', label: t`Assignee`, icon: <UserRoundCheck /> },
      {
        options: [{ id: nobody, text: t`No assignee` }, ...colleagues.map(optionOf)],
        chosen: [...listOfOne(filter.isUnassigned ? nobody : null), ...(filter.assigneeIds ?? [])],
        onChange: (ids) =>
          change({
            assigneeIds: ids.filter((id) => id !== nobody),
            isUnassigned: ids.includes(nobody) || null,
          }),
      },
    ),
    rangeFacet(
      { id: 'score', label: t`Score`, icon: <Star /> },
      {
        kind: 'number',
        max: limits.score,
        decimals: 2,
        bounds: [filter.minScore ?? null, filter.maxScore ?? null],
        onApply: (minScore, maxScore) => change({ minScore, maxScore } as Filter),
      },
    ),
    choiceFacet(
      { id: 'source', label: t`Source`, icon: <Inbox /> },
      {
        options: translateOptions(resumeSources, i18n),
        chosen: filter.sources ?? [],
        onChange: (sources) => change({ sources }),
      },
    ),
    rangeFacet(
      { id: 'received', label: t`Date received`, icon: <CalendarDays /> },
      {
        kind: 'date',
        bounds: [filter.from ?? null, filter.to ?? null],
        onApply: (from, to) => change({ from, to } as Filter),
      },
    ),
  ];
}
