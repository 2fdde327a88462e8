import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Right } from '../access/rights';
import type { Option } from './options';

export const noticeChannels = [
  { id: 'inApp', text: msg`Notification in Jazb` },
  { id: 'email', text: msg`Email` },
  { id: 'sms', text: msg`SMS` },
] as const satisfies readonly Option<string>[];
export type NoticeChannel = (typeof noticeChannels)[number]['id'];

export interface NoticeKind {
  text: MessageDescriptor;
  /** How a member is told until they choose for themselves. */
  channels: readonly NoticeChannel[];
  /** Without it, this never happens to a member. */
  right?: Right;
}

const inApp = ['inApp'] as const;
const alsoByMail = ['inApp', 'email'] as const;

/** What a member can be told about. The keys are stored with their choices. */
export const noticeEvents = {
  applicationReceived: {
    text: msg`Someone applies to one of my jobs`,
    channels: [],
    right: 'resumes.view',
  },
  assigned: { text: msg`A resume is assigned to me`, channels: inApp, right: 'resumes.view' },
  mentioned: { text: msg`I am mentioned in a note`, channels: alsoByMail, right: 'resumes.view' },
  guestAnswered: { text: msg`My guest expert answers`, channels: inApp, right: 'resumes.share' },
  candidateWithdrew: { text: msg`A candidate withdraws`, channels: inApp, right: 'resumes.view' },
  interviewArranged: {
    text: msg`An interview of mine is set, changed or cancelled`,
    channels: alsoByMail,
    right: 'resumes.view',
  },
  interviewSoon: {
    text: msg`An interview of mine starts in an hour`,
    channels: inApp,
    right: 'resumes.view',
  },
  scoreMissing: {
    text: msg`I have not scored after an interview`,
    channels: alsoByMail,
    right: 'resumes.comment',
  },
  slotPicked: {
    text: msg`A candidate picks or cancels a time on my link`,
    channels: inApp,
    right: 'interviews.manage',
  },
  testAnswered: { text: msg`A candidate answers my test`, channels: inApp, right: 'resumes.view' },
  taskGiven: { text: msg`I am given a task`, channels: inApp },
  taskDone: { text: msg`A task that I gave is done`, channels: inApp },
  requestWaiting: {
    text: msg`A recruitment request waits for my review`,
    channels: alsoByMail,
    right: 'requests.view',
  },
  requestDecided: {
    text: msg`My recruitment request is decided`,
    channels: alsoByMail,
    right: 'requests.create',
  },
  publisherDecided: {
    text: msg`A publisher decides on my request`,
    channels: alsoByMail,
    right: 'jobs.edit',
  },
  ticketAnswered: { text: msg`Support answers my ticket`, channels: alsoByMail },
  messageFailed: { text: msg`A message that I sent fails`, channels: inApp },
  walletLow: { text: msg`The SMS wallet runs low`, channels: alsoByMail, right: 'billing.view' },
  planEnding: {
    text: msg`The subscription is about to end`,
    channels: alsoByMail,
    right: 'billing.pay',
  },
  paymentConfirmed: {
    text: msg`The bank confirms my payment late`,
    channels: alsoByMail,
    right: 'billing.pay',
  },
  mailboxFailed: {
    text: msg`A job board's mailbox cannot be read`,
    channels: alsoByMail,
    right: 'integration.manage',
  },
  webhookFailed: { text: msg`A webhook fails for good`, channels: alsoByMail, right: 'api.manage' },
} satisfies Record<string, NoticeKind>;
export type NoticeEvent = keyof typeof noticeEvents;

export type NoticeChoices = Partial<Record<NoticeEvent, NoticeChannel[]>>;
