import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/messages';
import { maxPicked } from '@jazb/core/contract/resume-filter';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../platform/http/caller';
import { conflict } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import { countGone } from '../bulk/for-each-job';
import { Tally } from '../bulk/tally';
import { findJobOrPool } from '../jobs/job-access';
import { fullName } from '../members/full-name';
import { findLetter } from '../message-patterns/find-letter';
import { selectionCondition } from '../resumes/resume-filter';
import { resumes } from '../resumes/tables';
import { balanceOf } from '../wallet/ledger';
import { channelOf, requireChannel } from './channels';
import { channelsOf, type Draft, draftLetters, sendDrafts } from './message-candidates';
import { partsOf, priceOf } from './pay-for-messages';

const recipientsShown = 50;

async function selectedIds(
  scope: MemberScope,
  { selection }: api.Sending,
  tally: Tally,
): Promise<number[]> {
  const { id, jobId, firstName, lastName } = resumes;
  const selected = await scope.db
    .select({ id, jobId, firstName, lastName })
    .from(resumes)
    .where(await selectionCondition(scope, selection))
    .limit(maxPicked + 1);
  if (selected.length > maxPicked) throw conflict(msg`One message can go to at most 5,000 people`);
  tally.skip('gone', [], countGone(selection, selected.length));

  const openJobIds = new Set<number>();
  for (const each of new Set(selected.map((resume) => resume.jobId))) {
    if ((await findJobOrPool(scope, each)).permissions.canMessage) openJobIds.add(each);
  }
  const allowed = tally.sift(selected, (each) => (openJobIds.has(each.jobId) ? null : 'noAccess'));
  return allowed.map((each) => each.id);
}

async function plan(
  scope: MemberScope,
  sending: api.Sending,
  occasion?: string,
): Promise<{ drafts: Draft[]; tally: Tally }> {
  const { patternId, wording } = sending;
  const pattern = patternId ? await findLetter(scope, patternId) : null;
  const letter = wording ?? pattern;
  if (!letter) throw new Error('The contract lets nothing through without words.');
  for (const channel of channelsOf(letter, scope.settings)) requireChannel(scope.settings, channel);

  const tally = new Tally();
  const ids = await selectedIds(scope, sending, tally);
  const all = await draftLetters(scope, ids, { ...letter, senderId: scope.member.id, occasion });
  const seen = new Set<string>();
  const drafts = all.filter(({ resume, messages: [first] }) => {
    const words = `${first?.recipient} ${first?.text}`;
    const reason = first ? (seen.has(words) ? 'sameMessage' : null) : 'noEmail';
    seen.add(words);
    if (reason) tally.skip(reason, [resume]);
    return !reason;
  });
  tally.doneCount = drafts.length;
  return { drafts, tally };
}

export async function previewMessages(
  scope: MemberScope,
  sending: api.Sending,
): Promise<api.MessagePreview> {
  const { drafts, tally } = await plan(scope, sending);
  const all = drafts.flatMap(({ messages }) => messages);
  const smsCount = all.filter(({ recipient }) => channelOf(recipient) === 'sms').length;
  const cost = all.reduce((sum, message) => sum + priceOf(message, scope.settings), 0);
  return {
    ...tally.result(scope.i18n),
    smsCount,
    emailCount: all.length - smsCount,
    parts: all.reduce((sum, message) => sum + partsOf(message), 0),
    cost,
    missing: Math.max(0, cost - (await balanceOf(scope))),
    recipients: drafts.slice(0, recipientsShown).map(({ resume, messages }) => ({
      id: resume.id,
      name: fullName(resume),
      addresses: messages.map(({ recipient }) => recipient),
      subject: messages[0]?.subject ?? '',
      text: messages[0]?.text ?? '',
    })),
  };
}

export async function sendToSelection(
  scope: MemberScope,
  { key, ...sending }: ParsedInputOf<typeof api.sendMessages>,
): Promise<OutputOf<typeof api.sendMessages>> {
  const { drafts, tally } = await plan(scope, sending, key ? `sent:${digest(key)}` : undefined);
  const { cost } = await sendDrafts(scope, drafts, scope.i18n);
  return { ...tally.result(scope.i18n), cost };
}
