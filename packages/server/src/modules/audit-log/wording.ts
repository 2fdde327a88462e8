// Entries store facts, and are put into words in the language of whoever reads them.
import { formatNumber, localiseDigits } from '@jazb/core';
import {
  type GrantableRight,
  type JobAccessLevel,
  jobAccessLevels,
  rightWording,
} from '@jazb/core/access';
import type { AuditCategory } from '@jazb/core/contract/audit-log';
import { toLocale } from '@jazb/core/i18n';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

const deletedKinds = {
  tag: msg`Tag`,
  rejectReason: msg`Rejection reason`,
  competency: msg`Competency`,
  checklist: msg`Checklist`,
  scoringCard: msg`Scoring card`,
  messagePattern: msg`Message pattern`,
  webhook: msg`Webhook`,
  jobBoardAccount: msg`Job board account`,
  rule: msg`Step rule`,
  ruleTemplate: msg`Rule template`,
  test: msg`Test`,
  link: msg`Identified link`,
  form: msg`Form`,
  stepTemplate: msg`Step template`,
  requestFlow: msg`Request flow`,
  department: msg`Department`,
  role: msg`Role`,
  invitation: msg`Invitation`,
  member: msg`Member`,
};
export type DeletedKind = keyof typeof deletedKinds;

export interface AuditDetails {
  /** What was acted on, by its name at the time. */
  name?: string;
  from?: string;
  to?: string;
  kind?: DeletedKind;
  rights?: GrantableRight[];
  levels?: JobAccessLevel[];
  count?: number;
  /** The resume whose candidate it names. The names go when the resume does. */
  resumeId?: number;
  isErased?: boolean;
}

type Words = Record<Exclude<keyof AuditDetails, 'resumeId' | 'isErased'>, string>;

const entries = {
  signedIn: ['signIn', () => msg`Logged in`],
  signInFailed: ['signIn', () => msg`A wrong password was tried for this account`],
  otherSessionsEnded: ['signIn', () => msg`Logged out of their other devices`],
  passwordChanged: ['signIn', () => msg`Changed their password`],
  contactChanged: ['signIn', ({ to }) => msg`Changed their login details to ${to}`],
  invited: ['access', ({ name, to }) => msg`Invited ${name} as “${to}”`],
  joined: ['access', ({ to }) => msg`Accepted an invitation and joined as “${to}”`],
  memberAdded: ['access', ({ name, to }) => msg`Added ${name} as “${to}”`],
  roleChanged: [
    'access',
    ({ name, from, to }) => msg`Changed the role of ${name} from “${from}” to “${to}”`,
  ],
  workHandedOver: ['access', ({ name, to }) => msg`Handed the open work of ${name} to ${to}`],
  rightsGiven: [
    'access',
    ({ name, rights }) => msg`Gave the role “${name}” these rights: ${rights}`,
  ],
  rightsTaken: [
    'access',
    ({ name, rights }) => msg`Took these rights from the role “${name}”: ${rights}`,
  ],
  roleReplaced: [
    'access',
    ({ from, to }) => msg`Moved everyone with the role “${from}” to “${to}”`,
  ],
  jobAccessGiven: [
    'access',
    ({ name, to, levels }) => msg`Gave ${to} this access to the job “${name}”: ${levels}`,
  ],
  jobAccessTaken: ['access', ({ name, from }) => msg`Took ${from} off the job “${name}”`],
  approversChanged: ['access', ({ name }) => msg`Changed the step approvers of the job “${name}”`],
  flowSaved: ['access', ({ name }) => msg`Saved the request flow “${name}”`],
  ruleSaved: ['access', ({ name }) => msg`Saved the step rule “${name}”`],
  standInNamed: ['access', ({ to }) => msg`Named ${to} as their stand-in`],
  standInEnded: ['access', () => msg`Ended their stand-in's term`],
  requestOverridden: ['access', ({ name }) => msg`Overrode the flow of the request “${name}”`],
  apiKeyMade: [
    'access',
    ({ name, rights }) => msg`Made the API key “${name}” with these rights: ${rights}`,
  ],
  apiKeyRevoked: ['access', ({ name }) => msg`Revoked the API key “${name}”`],
  boardAccountSaved: ['access', ({ name }) => msg`Saved the account and mailbox for ${name}`],
  webhookSaved: ['export', ({ name }) => msg`Saved a webhook to ${name}`],
  fileDownloaded: [
    'export',
    ({ name, from }) => msg`Downloaded “${name}” from the resume of ${from}`,
  ],
  guestInvited: ['export', ({ name, to }) => msg`Sent the resume of ${name} to the guest ${to}`],
  guestRevoked: [
    'export',
    ({ name, to }) => msg`Revoked the link of the guest ${to} to the resume of ${name}`,
  ],
  resumesExported: ['export', ({ count }) => msg`Exported resumes to Excel, ${count} in all`],
  sheetImported: [
    'export',
    ({ name, to }) => msg`Imported the file “${name}” into the job “${to}”`,
  ],
  companyExported: ['export', () => msg`Exported all of the company's data`],
  candidateExported: ['export', ({ name }) => msg`Exported all the data of ${name}`],
  resumeDeleted: ['deletion', ({ from }) => msg`Deleted a resume from “${from}”`],
  candidateErased: ['deletion', () => msg`Erased a candidate`],
  candidatesMerged: ['deletion', ({ name }) => msg`Merged a duplicate candidate into ${name}`],
  mergeUndone: ['deletion', ({ name }) => msg`Undid the merge of a candidate into ${name}`],
  retentionApplied: [
    'deletion',
    ({ count }) => msg`Erased candidates whose retention period had passed, ${count} in all`,
  ],
  retentionSet: ['deletion', ({ count }) => msg`Set the retention period to ${count} months`],
  retentionCleared: ['deletion', () => msg`Switched the retention period off`],
  deleted: ['deletion', ({ kind, name }) => msg`Deleted: ${kind} “${name}”`],
} satisfies Record<string, [AuditCategory, (words: Words) => MessageDescriptor]>;

export type AuditType = keyof typeof entries;

export function typesIn(category: AuditCategory): AuditType[] {
  return (Object.keys(entries) as AuditType[]).filter((type) => entries[type][0] === category);
}

export function describeEntry(
  type: AuditType,
  { kind, rights = [], levels = [], count = 0, isErased, ...named }: AuditDetails,
  i18n: I18n,
): { category: AuditCategory; text: string } {
  const [category, sentence] = entries[type];
  const missing = isErased ? i18n._(msg`(erased)`) : '';
  const { name = missing, from = missing, to = '' } = named;
  // A name may be an address, a number or a file's, which must not reorder the sentence.
  const isolated = (text: string): string =>
    `\u2068${text.replace(/(?<!\S)09\d{9}(?!\S)/g, (mobile) => localiseDigits(mobile, toLocale(i18n.locale)))}\u2069`;
  const listed = (items: MessageDescriptor[]): string =>
    new Intl.ListFormat(i18n.locale).format(items.map((item) => i18n._(item)));
  const words = {
    name: isolated(name),
    from: isolated(from),
    to: isolated(to),
    count: formatNumber(count, toLocale(i18n.locale)),
    kind: kind ? i18n._(deletedKinds[kind]) : '',
    rights: listed(rights.map((right) => rightWording[right].title)),
    levels: listed(jobAccessLevels.filter(({ id }) => levels.includes(id)).map(({ text }) => text)),
  };
  return { category, text: i18n._(sentence(words)) };
}
