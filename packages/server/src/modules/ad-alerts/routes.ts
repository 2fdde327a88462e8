import * as api from '@jazb/core/contract/ad-alerts';
import { type Route, route } from '../../platform/http/route';
import { hourly, type Task } from '../../platform/queue/task';
import { asSeeker } from '../seekers/find-seeker';
import { deleteAdAlert, listAdAlerts, pauseAdAlert } from './own-alerts';
import { saveAdAlert } from './save-alert';
import { sendDueDigests } from './send-digests';
import { resubscribe, unsubscribe } from './unsubscribe';

export const routes: Route[] = [
  route(api.listAdAlerts, (context) =>
    asSeeker(context, (scope) => listAdAlerts(scope, context.i18n)),
  ),
  ...[api.createAdAlert, api.updateAdAlert].map((operation) =>
    route(operation, (context, input) =>
      asSeeker(context, (scope) => saveAdAlert(scope, input, context.i18n)),
    ),
  ),
  route(api.pauseAdAlert, (context, input) =>
    asSeeker(context, (scope) => pauseAdAlert(scope, input)),
  ),
  route(api.deleteAdAlert, (context, input) =>
    asSeeker(context, (scope) => deleteAdAlert(scope, input)),
  ),
  route(api.unsubscribeAdAlert, unsubscribe),
  route(api.resubscribeAdAlert, resubscribe),
];

export const tasks: Task[] = [hourly('send-ad-digests', (services) => sendDueDigests(services))];
