import type * as api from '@jazb/core/contract/messages';
import { maxPicked, type ResumeSelection } from '@jazb/core/contract/resume-filter';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../platform/http/caller';
import { conflict } from '../../platform/refusal';
import { countGone } from '../bulk/for-each-job';
import type { Tally } from '../bulk/tally';
import { findJobOrPool, type JobPermissions } from '../jobs/job-access';
import { fullName } from '../members/full-name';
import { selectionCondition } from '../resumes/resume-filter';
import { type ResumeRecord, resumes } from '../resumes/tables';
import { balanceOf } from '../wallet/ledger';
import { channelOf } from './channels';
import type { Draft } from './message-candidates';
import { partsOf, pricing } from './pay-for-messages';

export type Addressee = Pick<
  ResumeRecord,
  'id' | 'jobId' | 'firstName' | 'lastName' | 'email' | 'boardStepId'
>;

const recipientsShown = 50;

/** The selected resumes to which the member may do this. The tally hears of the others. */
export async function selectAddressees(
  scope: MemberScope,
  selection: ResumeSelection,
  needed: keyof JobPermissions,
  tally: Tally,
): Promise<Addressee[]> {
  const { id, jobId, firstName, lastName, email, boardStepId } = resumes;
  const selected = await scope.db
    .select({ id, jobId, firstName, lastName, email, boardStepId })
    .from(resumes)
    .where(await selectionCondition(scope, selection))
    .limit(maxPicked + 1);
  if (selected.length > maxPicked) throw conflict(msg`One message can go to at most 5,000 people`);
  tally.skip('gone', [], countGone(selection, selected.length));

  const openJobIds = new Set<number>();
  for (const each of new Set(selected.map((resume) => resume.jobId))) {
    if ((await findJobOrPool(scope, each)).permissions[needed]) openJobIds.add(each);
  }
  return tally.sift(selected, (each) => (openJobIds.has(each.jobId) ? null : 'noAccess'));
}

export async function summarise(
  scope: MemberScope,
  drafts: Draft[],
  tally: Tally,
): Promise<api.MessagePreview> {
  const all = drafts.flatMap(({ messages }) => messages);
  const smsCount = all.filter(({ recipient }) => channelOf(recipient) === 'sms').length;
  const priceOf = await pricing(scope);
  const cost = all.reduce((sum, message) => sum + priceOf(message), 0);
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
