import type { BulkResult } from '@jazb/core/contract/bulk';
import type { MessagePreview } from '@jazb/core/contract/messages';
import type { TestSending } from '@jazb/core/contract/sittings';
import { archiveStepId } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { and, eq, inArray } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { ActingScope, MemberScope } from '../../platform/http/caller';
import { newShortToken } from '../../platform/secrets';
import { idsOf } from '../bulk/for-each-job';
import { Tally } from '../bulk/tally';
import { markBoardsChanged } from '../jobs/board-version';
import { requireChannel } from '../messages/channels';
import { channelsOf, draftLetters } from '../messages/message-candidates';
import { type Addressee, selectAddressees, summarise } from '../messages/selection';
import { recordHistory } from '../resumes/history';
import { findTest, type Test, titleOf, versionIdOf } from '../tests/find-test';
import {
  type InvitationWording,
  invitationLetter,
  invitationWording,
  invite,
  remindOnLastDay,
} from './invitations';
import { addSittings, deadlineAfter, sittingUrl } from './sitting-links';
import { sittingState } from './sitting-state';
import { sittings } from './tables';

export interface Attachment {
  test: Test;
  days: number;
  /** Null attaches it without telling anyone. */
  wording: InvitationWording | null;
}

/** Those of these resumes that have this test open. */
export async function havingItOpen(
  { db }: CompanyScope,
  resumeIds: number[],
  testId: number,
): Promise<Set<number | null>> {
  const open = await db
    .select({ resumeId: sittings.resumeId })
    .from(sittings)
    .where(
      and(
        isAnyOf(sittings.resumeId, resumeIds),
        eq(sittings.testId, testId),
        inArray(sittingState, ['waiting', 'running']),
      ),
    );
  return new Set(open.map(({ resumeId }) => resumeId));
}

/** Permission, and the locks of the resumes' jobs, are the caller's. */
export async function attachTest(
  scope: ActingScope,
  resumeIds: number[],
  { test, days, wording }: Attachment,
  refuseIn?: I18n,
): Promise<void> {
  const deadline = deadlineAfter(days);
  const common = {
    deadline,
    testId: test.id,
    versionId: await versionIdOf(scope, test),
    senderId: scope.member?.id,
  };
  const added = await addSittings(
    scope,
    resumeIds.map((resumeId) => ({ ...common, resumeId })),
  );
  await recordHistory(scope, resumeIds, 'testSent', {
    names: [titleOf(test, translators[defaultLocale])],
  });
  if (!wording) return;
  await invite(scope, test, added, wording, refuseIn);
  await remindOnLastDay(scope, idsOf(added), deadline);
}

async function plan(
  scope: MemberScope,
  sending: TestSending,
  isForReal: boolean,
): Promise<{ attachment: Attachment; chosen: Addressee[]; tally: Tally }> {
  const [test, wording] = [
    await findTest(scope, sending.testId),
    await invitationWording(scope, sending),
  ];
  const channels = wording ? channelsOf(wording, scope.settings) : [];
  for (const channel of channels) requireChannel(scope.settings, channel);

  const tally = new Tally();
  const selected = await selectAddressees(scope, sending.selection, 'canSendTests', tally);
  if (isForReal)
    await markBoardsChanged(
      scope,
      selected.map(({ jobId }) => jobId),
    );
  const open = await havingItOpen(scope, idsOf(selected), test.id);
  const chosen = tally.sift(selected, ({ id, boardStepId, email }) => {
    if (boardStepId === archiveStepId) return 'archived';
    if (open.has(id)) return 'testIsOpen';
    return wording && !email && !channels.includes('sms') ? 'noEmail' : null;
  });
  tally.doneCount = chosen.length;
  return { attachment: { test, wording, days: sending.days }, chosen, tally };
}

export async function previewTestSending(
  scope: MemberScope,
  sending: TestSending,
): Promise<MessagePreview> {
  const { attachment, chosen, tally } = await plan(scope, sending, false);
  const { test, wording, days } = attachment;
  const linkOf = (resumeId: number): string =>
    sittingUrl(scope.settings, { testId: test.id, resumeId }, 'x'.repeat(newShortToken().length));
  const letter = wording && invitationLetter(wording, test, deadlineAfter(days), linkOf);
  return summarise(scope, letter ? await draftLetters(scope, idsOf(chosen), letter) : [], tally);
}

export async function sendTest(scope: MemberScope, sending: TestSending): Promise<BulkResult> {
  const { attachment, chosen, tally } = await plan(scope, sending, true);
  await attachTest(scope, idsOf(chosen), attachment, scope.i18n);
  return tally.result(scope.i18n);
}
