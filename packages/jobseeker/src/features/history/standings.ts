import type { SentStatus } from '@jazb/core/contract/seeker-applications';
import type { Tone } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/** How each status of an application looks, and what it means to the candidate. */
export const applicationStandings: Record<SentStatus, { tone: Tone; meaning: MessageDescriptor }> =
  {
    received: { tone: 'info', meaning: msg`Your resume has arrived, and is waiting to be read.` },
    inReview: {
      tone: 'accent',
      meaning: msg`The hiring team is considering you, and will contact you if they need to.`,
    },
    hired: { tone: 'success', meaning: msg`Congratulations, and welcome to the team.` },
    notSelected: {
      tone: 'neutral',
      meaning: msg`Thank you for your time. The company is not going further this time.`,
    },
    withdrawn: {
      tone: 'neutral',
      meaning: msg`If you change your mind, please contact the company.`,
    },
    closed: { tone: 'neutral', meaning: msg`The company is no longer reviewing this application.` },
  };
