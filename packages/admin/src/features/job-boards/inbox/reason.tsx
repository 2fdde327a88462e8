import { type WaitingReason, waitingReasons } from '@jazb/core/contract/board-inbox';
import { optionText } from '@jazb/core/domain';
import { Badge, type Tone } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export const reasonAdvice: Record<WaitingReason, { tone: Tone; advice: MessageDescriptor }> = {
  tooLarge: {
    tone: 'danger',
    advice: msg`Some or all of it was left unread. Open it in the mailbox itself.`,
  },
  unreadable: {
    tone: 'danger',
    advice: msg`Some or all of it was left unread. Open it in the mailbox itself.`,
  },
  suspectSender: {
    tone: 'danger',
    advice: msg`Your mail server found that the board did not send this. Check it before you add it.`,
  },
  severalPeople: {
    tone: 'warning',
    advice: msg`Its files belong to different people, so each has its own line here.`,
  },
  noAd: {
    tone: 'info',
    advice: msg`The mail does not make clear which ad it answers. Choose the job yourself.`,
  },
  notConnected: {
    tone: 'info',
    advice: msg`Connect the ad to a job, and its applications go there by themselves.`,
  },
  jobInactive: {
    tone: 'neutral',
    advice: msg`The ad's job no longer takes applications. You can still add this one to any job.`,
  },
  noResume: {
    tone: 'warning',
    advice: msg`The resume may be in the board's employer panel. You can add the candidate without it.`,
  },
  noDetails: {
    tone: 'warning',
    advice: msg`The name or mobile number could not be read. Type them yourself.`,
  },
  ready: { tone: 'success', advice: msg`Nothing holds it back any longer.` },
};

export function ReasonBadge({ reason }: { reason: WaitingReason }): ReactElement {
  const { i18n } = useLingui();
  return <Badge tone={reasonAdvice[reason].tone}>{optionText(waitingReasons, reason, i18n)}</Badge>;
}
