import { archiveStepId } from '@jazb/core/domain';
import { and, eq } from 'drizzle-orm';
import { subscribe } from '../../platform/queue/task';
import { letterOf } from '../message-patterns/find-letter';
import { messagePatterns } from '../message-patterns/tables';
import { resumeMoved } from '../resumes/events';
import { resumes } from '../resumes/tables';
import { announcesUndoneRejection, isStillRejected } from './deliver-message';
import { messageCandidates } from './message-candidates';
import { cancelMessages } from './settle-message';
import { messages } from './tables';

/** Sends the message chosen with a rejection, and cancels it if the resume returns first. */
export const answerRejection = subscribe(
  resumeMoved,
  'answer-rejection',
  async ({ database }, { companyId, resumeId, movedAt, actorId, answer }) => {
    await database.asCompany(companyId, async (scope) => {
      const { db } = scope;
      const isUnsent = and(eq(messages.resumeId, resumeId), eq(messages.status, 'scheduled'));
      await cancelMessages(scope, and(isUnsent, announcesUndoneRejection));
      if (!answer) return;

      const rejectedAt = new Date(movedAt);
      const stands = and(eq(resumes.id, resumeId), isStillRejected(rejectedAt));
      // A pattern deleted since it was chosen is still sent.
      const [pattern] = await db
        .select()
        .from(messagePatterns)
        .where(eq(messagePatterns.id, answer.patternId));
      if (!pattern || (await db.$count(resumes, stands)) === 0) return;
      const delayMs = answer.delayMinutes * 60_000;
      await messageCandidates(scope, [resumeId], {
        ...letterOf(pattern),
        rejectedAt,
        senderId: actorId,
        occasion: `rejection:${movedAt}`,
        sendAt: delayMs > 0 ? new Date(rejectedAt.getTime() + delayMs) : null,
      });
    });
  },
  ({ answer, fromStepId }) => Boolean(answer) || fromStepId === archiveStepId,
);
