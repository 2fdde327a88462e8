import * as api from '@jazb/core/contract/interviews';
import { memberRoute, type Route, route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import {
  cancelInterview,
  createInterview,
  recordOutcome,
  remindToScore,
  updateInterview,
} from './change-interviews';
import { listClashes } from './clashes';
import { createCalendarFeed, getCalendarFeed, readCalendarFeed, revokeCalendarFeed } from './feed';
import { cancelLapsedInterview, followArchivedResume } from './follow-resume';
import { listInterviews, listResumeInterviews } from './list-interviews';
import { moveInterviewDay } from './move-day';
import { previewInterviewMessages } from './preview-messages';
import { reminders } from './reminders';

export const routes: Route[] = [
  memberRoute(api.listInterviews, listInterviews),
  memberRoute(api.listResumeInterviews, listResumeInterviews),
  memberRoute(api.listClashes, listClashes),
  memberRoute(api.previewInterviewMessages, previewInterviewMessages),
  memberRoute(api.createInterview, createInterview),
  memberRoute(api.updateInterview, updateInterview),
  memberRoute(api.cancelInterview, cancelInterview),
  memberRoute(api.recordOutcome, recordOutcome),
  memberRoute(api.remindToScore, remindToScore),
  memberRoute(api.moveInterviewDay, moveInterviewDay),
  memberRoute(api.getCalendarFeed, getCalendarFeed),
  memberRoute(api.createCalendarFeed, createCalendarFeed),
  memberRoute(api.revokeCalendarFeed, revokeCalendarFeed),
  route(api.readCalendarFeed, readCalendarFeed),
];

export const tasks: Task[] = [...reminders, followArchivedResume, cancelLapsedInterview];
