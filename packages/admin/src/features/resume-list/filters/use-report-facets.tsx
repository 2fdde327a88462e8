import { listColleagues } from '@jazb/core/contract/members';
import { missingDetails, workKinds } from '@jazb/core/contract/resume-filter';
import { messageStatuses, translateOptions } from '@jazb/core/domain';
import { useLingui } from '@lingui/react/macro';
import {
  BriefcaseBusiness,
  CalendarDays,
  CircleHelp,
  Link2,
  ListChecks,
  MessageSquare,
  UserRound,
} from 'lucide-react';
import { optionOf, useChoices } from '../../../shared/catalogue';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { Filter } from './filter-params';
import type { FilterState } from './use-filters';
import { useRangeFacet } from './use-range-facet';

/** Filters that come with a report's link. They show while in use, and stay out of the menu. */
export function useReportFacets({ filter, change }: FilterState): Facet[] {
  const { t, i18n } = useLingui();
  const rangeFacet = useRangeFacet();
  const colleagues = useChoices(listColleagues).choices;
  const sourceNames = listOfOne(filter.sourceName);

  return [
    choiceFacet(
      { id: 'sourceName', label: t`Source name`, icon: <Link2 /> },
      {
        options: sourceNames.map((name) => ({ id: name, text: name })),
        chosen: sourceNames,
        onChange: ([sourceName]) => change({ sourceName }),
      },
    ),
    choiceFacet(
      { id: 'lacks', label: t`Not given`, icon: <CircleHelp /> },
      {
        options: translateOptions(missingDetails, i18n),
        chosen: filter.lacks ?? [],
        onChange: (lacks) => change({ lacks }),
      },
    ),
    choiceFacet(
      { id: 'workedBy', label: t`Worked on by`, icon: <UserRound /> },
      {
        single: true,
        options: colleagues.map(optionOf),
        chosen: listOfOne(filter.workedById),
        onChange: ([workedById]) => change({ workedById }),
      },
    ),
    choiceFacet(
      { id: 'workKind', label: t`Kind of work`, icon: <ListChecks /> },
      {
        single: true,
        options: translateOptions(workKinds, i18n),
        chosen: listOfOne(filter.workKind),
        onChange: ([workKind]) => change({ workKind }),
      },
    ),
    rangeFacet(
      { id: 'worked', label: t`Date worked on`, icon: <CalendarDays /> },
      {
        kind: 'date',
        bounds: [filter.workedFrom ?? null, filter.workedTo ?? null],
        onApply: (workedFrom, workedTo) => change({ workedFrom, workedTo } as Filter),
      },
    ),
    choiceFacet(
      { id: 'messageStatus', label: t`Message status`, icon: <MessageSquare /> },
      {
        single: true,
        options: translateOptions(messageStatuses, i18n).filter(({ id }) => id !== 'cancelled'),
        chosen: listOfOne(filter.messageStatus),
        onChange: ([messageStatus]) => change({ messageStatus }),
      },
    ),
    rangeFacet(
      { id: 'messaged', label: t`Date of the message`, icon: <CalendarDays /> },
      {
        kind: 'date',
        bounds: [filter.messagedFrom ?? null, filter.messagedTo ?? null],
        onApply: (messagedFrom, messagedTo) => change({ messagedFrom, messagedTo } as Filter),
      },
    ),
    choiceFacet(
      { id: 'withoutPool', label: t`Talent pool`, icon: <BriefcaseBusiness /> },
      {
        options: [{ id: 'without', text: t`Left out` }],
        chosen: filter.withoutPool ? ['without'] : [],
        onChange: ([id]) => change({ withoutPool: id ? true : null }),
      },
    ),
  ].filter(({ summary }) => summary.length > 0);
}
