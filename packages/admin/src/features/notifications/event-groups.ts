import type { NoticeEvent } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';

export const eventGroups = [
  { id: 'resumes', text: msg`Resumes` },
  { id: 'interviews', text: msg`Interviews` },
  { id: 'work', text: msg`Tasks and requests` },
  { id: 'billing', text: msg`Financial` },
  { id: 'service', text: msg`Support and faults` },
] as const;

export const groupOf: Record<NoticeEvent, (typeof eventGroups)[number]['id']> = {
  applicationReceived: 'resumes',
  assigned: 'resumes',
  mentioned: 'resumes',
  guestAnswered: 'resumes',
  candidateWithdrew: 'resumes',
  testAnswered: 'resumes',
  interviewArranged: 'interviews',
  interviewSoon: 'interviews',
  scoreMissing: 'interviews',
  slotPicked: 'interviews',
  taskGiven: 'work',
  taskDone: 'work',
  requestWaiting: 'work',
  requestDecided: 'work',
  publisherDecided: 'work',
  walletLow: 'billing',
  planEnding: 'billing',
  paymentConfirmed: 'billing',
  ticketAnswered: 'service',
  messageFailed: 'service',
  mailboxFailed: 'service',
  webhookFailed: 'service',
};
