// What a candidate sees and does on their link.
import type { Schedule } from '@jazb/core/contract/self-scheduling';
import { interviewLimits } from '@jazb/core/domain';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { conflict } from '../../platform/refusal';
import { companies } from '../company/tables';
import { imageUrl } from '../images/images';
import { addInterview, callOff, reviseInterview } from '../interviews/arrange';
import { lockInterviewers } from '../interviews/interviewers';
import { type Meeting, pathOf } from '../interviews/meetings';
import { schedulingLinks } from '../interviews/tables';
import { tellCandidate } from '../interviews/tell-candidate';
import { readersAmong } from '../interviews/tell-interviewers';
import { timeInWords } from '../interviews/times';
import { readersOf } from '../jobs/job-readers';
import { notifyMembers } from '../notifications/notify-members';
import type { FollowedLink } from './follow-link';
import { freeSlots } from './free-slots';

function hasBegun(booking: Meeting | undefined): boolean {
  return booking !== undefined && booking.startsAt <= new Date();
}

async function slotsFor(
  scope: CompanyScope,
  { link, resume, booking }: FollowedLink,
): Promise<Date[]> {
  const { interviewerIds, minutes } = booking ?? link;
  const isSpent = link.pickCount >= interviewLimits.picksPerLink;
  if (isSpent || resume.archivedAt || hasBegun(booking)) return [];
  if ((await readersAmong(scope, interviewerIds)).length === 0) return [];
  const slots = await freeSlots(scope, { ...link, interviewerIds, minutes }, resume, booking?.id);
  return slots.filter((slot) => +slot !== booking?.startsAt.getTime());
}

export async function getSchedule(
  scope: CompanyScope,
  followed: FollowedLink,
): Promise<Presentable<Schedule>> {
  const { link, job, booking } = followed;
  const company = await one(scope.db.select().from(companies));
  const { minutes, place, meetingUrl } = booking ?? link;
  return {
    company: { ...company, logo: imageUrl(company.logoKey) },
    jobTitle: job.title,
    minutes,
    place,
    isOnline: meetingUrl !== null,
    booking: booking ?? null,
    canCancel: booking !== undefined && !hasBegun(booking),
    slots: await slotsFor(scope, followed),
  };
}

/** Unless they are an interviewer, and have been told as one. */
async function tellOrganiser(
  scope: CompanyScope,
  { job }: FollowedLink,
  meeting: Meeting,
  words: (name: string, when: string) => MessageDescriptor,
): Promise<void> {
  const ids = (await readersOf(scope, job))
    .map(({ id }) => id)
    .filter((id) => id === meeting.organiserId && !meeting.interviewerIds.includes(id));
  await notifyMembers(scope, ids, {
    event: 'slotPicked',
    occasion: `slot:${meeting.id}:${meeting.sequence}`,
    text: (i18n) => i18n._(words(meeting.candidateName, timeInWords(meeting.startsAt, i18n))),
    url: pathOf(meeting),
    resumeId: meeting.resumeId,
  });
}

export async function pickSlot(
  scope: CompanyScope,
  followed: FollowedLink,
  { startsAt, changeUrl }: { startsAt: Date; changeUrl: string },
): Promise<void> {
  const { link, booking } = followed;
  // A second tap, or a retry on a poor connection.
  if (booking?.startsAt.getTime() === +startsAt) return;
  await lockInterviewers(scope, (booking ?? link).interviewerIds);
  const slots = await slotsFor(scope, followed);
  if (!slots.some((slot) => +slot === +startsAt)) {
    throw conflict(
      slots.length > 0
        ? msg`That time is no longer free. Please pick another.`
        : msg`No time is left to pick on this link. Please contact the company.`,
    );
  }

  const { id: linkId, resumeId, organiserId, minutes, place, meetingUrl, note, channel } = link;
  const meeting = booking
    ? await reviseInterview(scope, booking, { startsAt }, 'interviewPicked')
    : await addInterview(scope, {
        ...{ linkId, resumeId, organiserId, startsAt, minutes, place, meetingUrl, note, channel },
        interviewerIds: await readersAmong(scope, link.interviewerIds),
      });
  await scope.db
    .update(schedulingLinks)
    .set({ pickCount: link.pickCount + 1 })
    .where(eq(schedulingLinks.id, linkId));
  await tellCandidate(scope, meeting, booking ? 'changed' : 'invited', { changeUrl });
  await tellOrganiser(
    scope,
    followed,
    meeting,
    (name, when) => msg`${name} picked ${when} for their interview`,
  );
}

export async function cancelBooking(
  scope: CompanyScope,
  followed: FollowedLink,
  reason: string | null,
): Promise<void> {
  const { booking } = followed;
  if (!booking) return;
  if (hasBegun(booking)) throw conflict(msg`This interview has already begun`);
  const meeting = await callOff(scope, booking, { reason }, 'interviewDeclined');
  // Their own words are not sent back to them at the company's cost.
  await tellCandidate(scope, { ...meeting, reason: null }, 'cancelled');
  await tellOrganiser(
    scope,
    followed,
    meeting,
    (name, when) => msg`${name} cancelled their interview on ${when}`,
  );
}
