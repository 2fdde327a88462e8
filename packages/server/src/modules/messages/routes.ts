import * as api from '@jazb/core/contract/messages';
import { one } from '../../platform/database/queries';
import { memberRoute, type Route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { newStatusLink } from '../application-status/status-links';
import { smsPartPriceOf } from '../billing/billing-settings';
import { companies } from '../company/tables';
import { balanceOf, isLow } from '../wallet/ledger';
import { acknowledgeApplication } from './acknowledge-application';
import { answerRejection } from './answer-rejection';
import { hasChannel } from './channels';
import { checkDeliveries } from './check-deliveries';
import { deliverCode, deliverMessage } from './deliver-message';
import { fallBackToEmail } from './fall-back-to-email';
import { previewMessages, sendToSelection } from './send-to-selection';
import { cancelMessage, listMessages, resendMessage } from './sent-messages';

export const routes: Route[] = [
  memberRoute(api.getMessaging, async (scope) => {
    const { db, settings } = scope;
    const balance = await balanceOf(scope);
    const partPrice = await smsPartPriceOf(scope);
    const wallet = { balance, partPrice, isLow: isLow(balance, partPrice) };
    return {
      hasSms: hasChannel(settings, 'sms'),
      hasEmail: hasChannel(settings, 'email'),
      wallet: settings.isBillingOn ? wallet : null,
      replyTo: (await one(db.select().from(companies))).replyTo,
      sampleStatusLink: newStatusLink(settings, 0).url.replace(/[^/]+$/, (token) =>
        'x'.repeat(token.length),
      ),
    };
  }),
  memberRoute(api.setReplyAddress, ({ db }, { replyTo }) => db.update(companies).set({ replyTo })),
  memberRoute(api.previewMessages, previewMessages),
  memberRoute(api.sendMessages, sendToSelection),
  memberRoute(api.sendPatternToGroup, (scope, { patternId, resumeIds }) => {
    const selection = { resumes: resumeIds.map((id) => ({ id, fromStepId: null })) };
    return sendToSelection(scope, { selection, patternId, key: null });
  }),
  memberRoute(api.listMessages, listMessages),
  memberRoute(api.cancelMessage, cancelMessage),
  memberRoute(api.resendMessage, resendMessage),
];

export const tasks: Task[] = [
  deliverMessage,
  deliverCode,
  checkDeliveries,
  fallBackToEmail,
  acknowledgeApplication,
  answerRejection,
];
