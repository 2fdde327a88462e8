import * as api from '@jazb/core/contract/self-scheduling';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import { calendarFile, candidateEvent } from '../interviews/calendar';
import { schedulingUrl } from '../interviews/waiting-links';
import { cancelBooking, getSchedule, pickSlot } from './booking';
import { followLink } from './follow-link';
import {
  createSchedulingLink,
  listFreeSlots,
  listSchedulingLinks,
  revokeSchedulingLink,
} from './links';

export const routes: Route[] = [
  memberRoute(api.listFreeSlots, listFreeSlots),
  memberRoute(api.createSchedulingLink, createSchedulingLink),
  memberRoute(api.listSchedulingLinks, listSchedulingLinks),
  memberRoute(api.revokeSchedulingLink, revokeSchedulingLink),
  route(api.getSchedule, (context, input) => followLink(context, input, getSchedule)),
  route(api.pickSlot, (context, { token, startsAt }) =>
    followLink(context, { token, toChange: true }, (scope, followed) =>
      pickSlot(scope, followed, { startsAt, changeUrl: schedulingUrl(scope.settings, token) }),
    ),
  ),
  route(api.cancelBooking, (context, { token, reason }) =>
    followLink(context, { token, toChange: true }, (scope, followed) =>
      cancelBooking(scope, followed, reason),
    ),
  ),
  route(api.readBookingCalendar, (context, input) =>
    followLink(context, input, async (_scope, { booking }) =>
      calendarFile('interview.ics', { events: [candidateEvent(found(booking))] }),
    ),
  ),
];
