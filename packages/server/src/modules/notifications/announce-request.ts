import { formatNumber } from '@jazb/core';
import { callToReview, type NoticeChannel, optionText, requestStatuses } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { subscribe } from '../../platform/queue/task';
import { currentLeaves } from '../account/stand-ins';
import { findOwned } from '../company/owned-records';
import { memberNames } from '../members/member-names';
import { requestChanged } from '../requests/events';
import { currentStepOf } from '../requests/save-request';
import { type RequestRecord, requests } from '../requests/tables';
import { notifyMembers } from './notify-members';

function reminder(request: RequestRecord, requester: string, i18n: I18n): string {
  const { name: step, messagePattern } = currentStepOf(request);
  const headcount = formatNumber(request.headcount, toLocale(i18n.locale));
  return callToReview(messagePattern, { title: request.title, requester, headcount, step }, i18n);
}

function outcome({ title, status: statusId }: RequestRecord, i18n: I18n): string {
  const status = optionText(requestStatuses, statusId, i18n) ?? '';
  return i18n._(msg`Your request for “${title}” has a new status: ${status}`);
}

/** Tells approvers and their stand-ins that a request has reached them, or its requester how it ended. */
export async function announce(
  scope: CompanyScope,
  request: RequestRecord,
  channels?: NoticeChannel[],
): Promise<void> {
  const { id, title, round, requesterId, pendingApproverIds } = request;
  const about = {
    occasion: `request:${id}:${round}`,
    url: `/recruitment-requests/show?requestId=${id}`,
    subject: (i18n: I18n) => i18n._(msg`Recruitment request: ${title}`),
    channels,
  };
  if (request.status !== 'waiting') {
    return notifyMembers(scope, [requesterId], {
      ...about,
      event: 'requestDecided',
      text: (i18n) => outcome(request, i18n),
    });
  }
  const standInIds = (await currentLeaves(scope))
    .filter(
      ({ userId, standInId }) => pendingApproverIds.includes(userId) && standInId !== requesterId,
    )
    .map(({ standInId }) => standInId);
  const requester = (await memberNames(scope))(requesterId).name;
  await notifyMembers(scope, [...pendingApproverIds, ...standInIds], {
    ...about,
    event: 'requestWaiting',
    text: (i18n) => reminder(request, requester, i18n),
  });
}

export const announceRequest = subscribe(
  requestChanged,
  'announce-request',
  ({ database }, { companyId, requestId, round, actorId }) =>
    database.asCompany(companyId, async (scope) => {
      const request = await findOwned(scope, requests, requestId);
      const isWaiting = request.status === 'waiting';
      // A later round has its own announcement, and nobody needs telling what they did themselves.
      if (request.round !== round || (!isWaiting && request.requesterId === actorId)) return;
      await announce(scope, request, isWaiting ? currentStepOf(request).channels : undefined);
    }),
);
