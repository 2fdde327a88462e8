import { addDays, fromTehranTime, type IsoDate, weekdayOf } from '@jazb/core';
import { holidayOn, interviewLimits, isFriday } from '@jazb/core/domain';
import type { CompanyScope } from '../../platform/database/scope';
import { holidays } from '../holidays/tables';
import { busyTimes } from '../interviews/clashes';
import type { SchedulingLink } from '../interviews/tables';
import { endOf, hourMs, periodOfDays } from '../interviews/times';

export interface Offer
  extends Pick<
    SchedulingLink,
    'interviewerIds' | 'minutes' | 'firstDay' | 'lastDay' | 'opensAt' | 'closesAt'
  > {
  skipsThursdays: boolean | null;
}

const thursday = 5;

function slotsOn(date: IsoDate, { opensAt, closesAt, minutes }: Offer): Date[] {
  const opening = fromTehranTime({ date, time: opensAt });
  const openMs = +fromTehranTime({ date, time: closesAt }) - +opening;
  const length = Math.floor(openMs / (+endOf(opening, minutes) - +opening));
  return Array.from({ length }, (_, index) => endOf(opening, index * minutes));
}

/** Back to back within the offered hours of working days, when everyone is free. */
export async function freeSlots(
  scope: CompanyScope,
  offer: Offer,
  { candidateId }: { candidateId: number },
  exceptInterviewId?: number,
): Promise<Date[]> {
  const { firstDay, lastDay, interviewerIds, minutes, skipsThursdays } = offer;
  const closures = await scope.db.select().from(holidays);
  const period = periodOfDays(firstDay, lastDay);
  const busy = await busyTimes(scope, { candidateId, interviewerIds }, period, exceptInterviewId);
  const earliest = Date.now() + interviewLimits.noticeHours * hourMs;

  const slots: Date[] = [];
  for (let day = firstDay; day <= lastDay; day = addDays(day, 1)) {
    const isWeekend = isFriday(day) || (skipsThursdays && weekdayOf(day) === thursday);
    if (!isWeekend && !holidayOn(closures, day)) slots.push(...slotsOn(day, offer));
  }
  return slots.filter(
    (slot) =>
      +slot >= earliest &&
      !busy.some(({ startsAt, endsAt }) => slot < endsAt && startsAt < endOf(slot, minutes)),
  );
}
