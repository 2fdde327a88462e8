// A download sends no token, so a report is read by a short-lived link that names a session.
import * as api from '@jazb/core/contract/reports';
import { type Locale, toLocale, translators } from '@jazb/core/i18n';
import type { Member } from '../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../platform/http/route';
import { followSessionLink, signSessionLink } from '../auth/session-links';
import { getReport } from './get-report';
import { openReportScope } from './report-scope';
import { reportWorkbook } from './report-workbook';

type Order = api.ReportInput & { locale: Locale };

/** The order travels in the link. It is part of the signed purpose, so it cannot be altered. */
function purposeOf(order: string): string {
  return `report-export:${order}`;
}

export async function exportReport(
  context: RequestContext<Member>,
  input: api.ReportInput,
): Promise<{ url: string }> {
  const { range } = await asMember(context, (scope) => openReportScope(scope, input));
  const asked: Order = { ...input, ...range, locale: toLocale(context.i18n.locale) };
  const order = Buffer.from(JSON.stringify(asked)).toString('base64url');
  const token = signSessionLink(context, purposeOf(order), context.caller.id);
  return { url: `${api.readReportExport.path}?order=${order}&token=${token}` };
}

export async function readReportExport(
  anonymous: RequestContext,
  { order, token }: { order: string; token: string },
): Promise<FileReply> {
  const link = { purpose: purposeOf(order), token, access: api.exportReport.access };
  const { context } = await followSessionLink(anonymous, link);
  const { locale, ...input }: Order = JSON.parse(Buffer.from(order, 'base64url').toString());
  const i18n = translators[locale];
  const report = await asMember({ ...context, i18n }, (scope) => getReport(scope, input));
  return reportWorkbook(input.name, report, i18n);
}
