// Interviews as iCalendar. Times are written in UTC, which needs no time zone definition.
import { Readable } from 'node:stream';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import ical, {
  type ICalCalendarData,
  ICalCalendarMethod,
  type ICalEventData,
  ICalEventStatus,
} from 'ical-generator';
import type { FileReply } from '../../platform/http/route';
import type { Settings } from '../../platform/settings';
import type { CalendarPart } from '../../providers/message-provider';
import { type Meeting, pathOf } from './meetings';

const i18n = translators[defaultLocale];

/** The library escapes line feeds, but would let other control characters end a line. */
function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '');
}

/** Its time alone, which says nothing of who or where. */
export function bareEvent({ uid, sequence, startsAt, endsAt, status }: Meeting): ICalEventData {
  return {
    id: uid,
    sequence,
    start: startsAt,
    end: endsAt,
    summary: i18n._(msg`Interview`),
    status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

function eventOf(meeting: Meeting, summary: string, lines: (string | null)[]): ICalEventData {
  const { place, meetingUrl } = meeting;
  return {
    ...bareEvent(meeting),
    summary: plain(summary),
    location: plain(place ?? meetingUrl ?? ''),
    description: plain([meetingUrl, ...lines].filter(Boolean).join('\n')) || null,
  };
}

export function interviewerEvent(meeting: Meeting, { publicUrl }: Settings): ICalEventData {
  const { candidateName: name, jobTitle: title } = meeting;
  const summary = i18n._(msg`Interview with ${name} for “${title}”`);
  return eventOf(meeting, summary, [publicUrl + pathOf(meeting)]);
}

export function candidateEvent(meeting: Meeting): ICalEventData {
  const { companyName: name, jobTitle: title, candidateLocale } = meeting;
  const summary = translators[candidateLocale]._(msg`Interview with ${name} for “${title}”`);
  return eventOf(meeting, summary, []);
}

function write(calendar: ICalCalendarData): string {
  const prodId = { company: 'Jazb', product: 'Interviews', language: 'FA' };
  return `${ical({ prodId, ...calendar }).toString()}\r\n`;
}

interface Envelope {
  method: CalendarPart['method'];
  companyName: string;
  to: string;
}

/** Its only attendee is its recipient, and its organiser the server: it gives away no address. */
export function invitation(
  { smtp, publicUrl }: Settings,
  event: ICalEventData,
  { method, companyName, to }: Envelope,
): CalendarPart {
  const organizer = {
    name: companyName.replace(/["\p{Cc}]/gu, ' '),
    email: smtp?.from ?? `no-reply@${new URL(publicUrl).hostname}`,
  };
  // To take one attendee off an event that goes ahead, a cancellation has no status.
  const isRemoval = method === 'CANCEL' && event.status !== ICalEventStatus.CANCELLED;
  const attendees = [{ email: to, rsvp: false }];
  const events = [{ ...event, organizer, attendees, ...(isRemoval && { status: null }) }];
  return { method, content: write({ method: ICalCalendarMethod[method], events }) };
}

export function calendarFile(name: string, calendar: ICalCalendarData): FileReply {
  const content = Buffer.from(write({ method: ICalCalendarMethod.PUBLISH, ...calendar }));
  return {
    name,
    content: Readable.from([content]),
    size: content.length,
    type: 'text/calendar; charset=utf-8',
    isDownload: true,
  };
}
