import * as api from '@jazb/core/contract/installation';
import { type Route, route } from '../../platform/http/route';
import { demoLogin } from './demo-login';
import { listOutbox } from './list-outbox';

export const routes: Route[] = [
  route(api.getInstallation, async ({ settings, maintenance }) => ({
    mode: settings.mode,
    publicUrl: settings.publicUrl,
    recaptchaSiteKey: settings.recaptcha?.siteKey ?? null,
    demoLogin: settings.mode === 'local' ? demoLogin : null,
    maintenance: await maintenance.current(),
  })),
  route(api.listOutbox, listOutbox),
];
