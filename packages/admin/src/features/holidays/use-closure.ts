import type { IsoDate } from '@jazb/core';
import { listHolidays } from '@jazb/core/contract/holidays';
import { holidayOn, isFriday } from '@jazb/core/domain';
import { useOperation } from '../../shared';

export interface Closure {
  isClosed: boolean;
  /** The holiday's name. A plain Friday has none. */
  occasion: string | undefined;
}

export function useClosure(): (day: IsoDate) => Closure {
  const holidays = useOperation(listHolidays, {}).data?.data ?? [];
  return (day) => {
    const occasion = holidayOn(holidays, day)?.name;
    return { occasion, isClosed: occasion !== undefined || isFriday(day) };
  };
}
