import * as api from '@jazb/core/contract/company-export';
import { locales, toLocale, translators } from '@jazb/core/i18n';
import { type Route, route } from '../../platform/http/route';
import { linkExpired, linkSeconds } from '../auth/session-links';
import { asSession } from '../spreadsheets/as-session';
import { writeArchive } from './write-archive';

const purpose = 'company-export';

export const routes: Route[] = [
  route(api.exportCompany, async ({ signer, caller, i18n }) => {
    const language = locales.indexOf(toLocale(i18n.locale));
    const token = signer.sign(purpose, [caller.sessionId, language], linkSeconds);
    return { url: `${api.readCompanyExport.path}?token=${token}` };
  }),
  route(api.readCompanyExport, async (context, { token }) => {
    const [sessionId, language = 0] = context.signer.verify(purpose, token) ?? [];
    if (!sessionId) throw linkExpired();
    const i18n = translators[toLocale(locales[language])];
    const { access } = api.exportCompany;
    const asMember = asSession(context, { sessionId, access, i18n, ip: context.ip });
    return writeArchive(asMember, context.storage, i18n);
  }),
];
