import type { WebhookEvent } from '@jazb/core/contract/webhooks';
import { archiveStepId } from '@jazb/core/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { subscribe, type Task } from '../../platform/queue/task';
import type { DomainEvent } from '../../platform/queue/task-name';
import {
  interviewCancelled,
  interviewChanged,
  interviewErased,
  interviewScheduled,
} from '../interviews/events';
import { requestChanged } from '../requests/events';
import { requests } from '../requests/tables';
import { resumeMoved, resumeReceived } from '../resumes/events';
import { testAnswered, testScored } from '../sittings/events';
import { interviewPayload, resumePayload, sittingPayload, stepPayload } from './payloads';
import { type Announcement, queueDelivery } from './queue-delivery';
import { webhooks } from './tables';

type News = Omit<Announcement, 'type'> & { types: WebhookEvent[] };

/** Passes a domain event on. `describe` gives null if what it was about no longer exists. */
function forward<Payload extends { companyId: number }>(
  event: DomainEvent<Payload>,
  describe: (scope: CompanyScope, payload: Payload) => Promise<News | null>,
): Task<Payload> {
  return subscribe(event, `webhooks:${event.name}`, ({ database }, payload) =>
    database.asCompany(payload.companyId, async (scope) => {
      const listeners = await scope.db
        .select()
        .from(webhooks)
        .where(and(eq(webhooks.isEnabled, true), sql`cardinality(${webhooks.events}) > 0`));
      const news = listeners.length > 0 && (await describe(scope, payload));
      if (!news) return;
      for (const { id, events } of listeners) {
        for (const type of news.types.filter((each) => events.includes(each))) {
          await queueDelivery(scope, id, { ...news, type });
        }
      }
    }),
  );
}

export const announcers: Task[] = [
  forward(resumeReceived, async (scope, { resumeId }) => {
    const resume = await resumePayload(scope, resumeId);
    return (
      resume && { types: ['resume.received'], occasion: `${resumeId}`, resumeId, data: { resume } }
    );
  }),
  forward(resumeMoved, async (scope, { resumeId, fromStepId, toStepId, movedAt, isWithdrawal }) => {
    const resume = await resumePayload(scope, resumeId);
    const [from, to] = [await stepPayload(scope, fromStepId), await stepPayload(scope, toStepId)];
    const types: WebhookEvent[] = ['resume.moved'];
    if (toStepId === archiveStepId)
      types.push(isWithdrawal ? 'resume.withdrawn' : 'resume.rejected');
    if (to?.kind === 'hired' && from?.kind !== 'hired') types.push('resume.hired');
    const occasion = `${resumeId}:${toStepId}:${movedAt}`;
    return resume && { types, occasion, resumeId, data: { resume, from, to, movedAt } };
  }),
  ...[interviewScheduled, interviewChanged, interviewCancelled].map((event) =>
    forward(event, async (scope, { resumeId, interviewId }) => {
      const resume = await resumePayload(scope, resumeId);
      const interview = await interviewPayload(scope, interviewId);
      if (!resume || !interview) return null;
      const occasion = JSON.stringify(interview);
      return {
        types: [event.name as WebhookEvent],
        occasion,
        resumeId,
        data: { resume, interview },
      };
    }),
  ),
  forward(interviewErased, async (_scope, { resumeId, job, interview }) => ({
    types: ['interview.cancelled'],
    occasion: `erased:${interview.id}`,
    data: {
      resume: { id: resumeId, job, isErased: true },
      interview: { ...interview, status: 'cancelled', place: null, meetingUrl: null },
    },
  })),
  ...[testAnswered, testScored].map((event) =>
    forward(event, async (scope, { resumeId, sittingId }) => {
      const [resume, sitting] = [
        await resumePayload(scope, resumeId),
        await sittingPayload(scope, sittingId),
      ];
      if (!resume || !sitting) return null;
      return {
        types: [event.name as WebhookEvent],
        occasion: `${sittingId}`,
        resumeId,
        data: { resume, sitting },
      };
    }),
  ),
  forward(requestChanged, async ({ db }, { requestId, round }) => {
    const { id, title, headcount, priority, status, jobId } = requests;
    const [request] = await db
      .select({ id, title, headcount, priority, status, jobId })
      .from(requests)
      .where(eq(id, requestId));
    const occasion = `${requestId}:${round}`;
    return request ? { types: ['request.changed'], occasion, data: { request } } : null;
  }),
];
