import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/messages';
import type { MemberScope } from '../../platform/http/caller';
import { digest } from '../../platform/secrets';
import { idsOf } from '../bulk/for-each-job';
import { Tally } from '../bulk/tally';
import { findLetter } from '../message-patterns/find-letter';
import { requireChannel } from './channels';
import { channelsOf, type Draft, draftLetters, sendDrafts } from './message-candidates';
import { selectAddressees, summarise } from './selection';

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
  const ids = idsOf(await selectAddressees(scope, sending.selection, 'canMessage', tally));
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
  return summarise(scope, drafts, tally);
}

export async function sendToSelection(
  scope: MemberScope,
  { key, ...sending }: ParsedInputOf<typeof api.sendMessages>,
): Promise<OutputOf<typeof api.sendMessages>> {
  const { drafts, tally } = await plan(scope, sending, key ? `sent:${digest(key)}` : undefined);
  const { cost } = await sendDrafts(scope, drafts, scope.i18n);
  return { ...tally.result(scope.i18n), cost };
}
