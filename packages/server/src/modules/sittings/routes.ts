import * as publicApi from '@jazb/core/contract/public-tests';
import * as api from '@jazb/core/contract/sittings';
import { memberRoute, type Route, route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { closeWhenDue, sweepOwnSittings } from './close-sitting';
import { confirmTestCode, getPublicTest, openOwnSitting, sendTestCode } from './enter-sitting';
import { remindLatecomers } from './invitations';
import { cancelSitting, extendSitting, makeSittingLink, resendSitting } from './manage-sitting';
import { getSittingAnswers, gradeSitting, listSittings } from './read-sittings';
import { previewTestSending, sendTest } from './send-test';
import { finishSitting, getSitting, saveAnswers, startSitting } from './take-sitting';

export const routes: Route[] = [
  memberRoute(api.previewTestSending, previewTestSending),
  memberRoute(api.sendTest, sendTest),
  memberRoute(api.listSittings, listSittings),
  memberRoute(api.resendSitting, resendSitting),
  memberRoute(api.extendSitting, extendSitting),
  memberRoute(api.makeSittingLink, makeSittingLink),
  memberRoute(api.cancelSitting, cancelSitting),
  memberRoute(api.getSittingAnswers, getSittingAnswers),
  memberRoute(api.gradeSitting, gradeSitting),
  route(publicApi.getPublicTest, getPublicTest),
  route(publicApi.openOwnSitting, openOwnSitting),
  route(publicApi.sendTestCode, sendTestCode),
  route(publicApi.confirmTestCode, confirmTestCode),
  route(publicApi.getSitting, getSitting),
  route(publicApi.startSitting, startSitting),
  route(publicApi.saveAnswers, saveAnswers),
  route(publicApi.finishSitting, finishSitting),
];

export const tasks: Task[] = [closeWhenDue, remindLatecomers, sweepOwnSittings];
