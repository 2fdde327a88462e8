import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/interviews';
import type { MessagePreview } from '@jazb/core/contract/messages';
import type { MemberScope } from '../../platform/http/caller';
import { newShortToken } from '../../platform/secrets';
import { Tally } from '../bulk/tally';
import { type Draft, draftLetters } from '../messages/message-candidates';
import { summarise } from '../messages/selection';
import { findResume } from '../resumes/find-resume';
import { candidateLetter } from './candidate-letter';
import { schedulingUrl } from './waiting-links';

export async function previewInterviewMessages(
  scope: MemberScope,
  { type, channel, reason, interviews }: ParsedInputOf<typeof api.previewInterviewMessages>,
): Promise<MessagePreview> {
  // As long as the real one will be, for counting parts, but plainly not one to copy.
  const link = type === 'interviewLink' && {
    schedulingUrl: schedulingUrl(scope.settings, 'x'.repeat(newShortToken().length)),
  };
  const tally = new Tally();
  const drafts: Draft[] = [];
  for (const { resumeId, ...venue } of interviews) {
    await findResume(scope, resumeId, 'canSchedule');
    const letter = await candidateLetter(scope, type, channel, {
      ...venue,
      ...link,
      resumeId,
      reason,
    });
    for (const draft of await draftLetters(scope, [resumeId], letter)) {
      if (draft.messages.length > 0) drafts.push(draft);
      else tally.skip('noEmail', [draft.resume]);
    }
  }
  tally.doneCount = drafts.length;
  return summarise(scope, drafts, tally);
}
