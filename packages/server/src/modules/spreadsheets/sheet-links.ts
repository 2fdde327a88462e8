// A download sends no token, so a sheet is read by a short-lived link that names a session.
import type { ParsedInputOf } from '@jazb/core/contract';
import * as api from '@jazb/core/contract/spreadsheets';
import { locales, toLocale, translators } from '@jazb/core/i18n';
import type { Member } from '../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../platform/http/route';
import { linkExpired, linkSeconds } from '../auth/session-links';
import { asSession } from './as-session';
import { exportSheet, saveExport } from './export-resumes';
import { findImport, findTarget } from './find-import';
import { sampleSheet, waitingRowsSheet } from './import-sheets';

const sheets = {
  'resume-export': { access: api.exportResumes.access, write: exportSheet },
  'waiting-rows': { access: api.getWaitingRowsLink.access, write: waitingRowsSheet },
  'import-sample': { access: api.getImportSampleLink.access, write: sampleSheet },
};

function linkTo(
  { signer, caller, i18n }: RequestContext<Member>,
  sheet: keyof typeof sheets,
  id: number,
): { url: string } {
  const language = locales.indexOf(toLocale(i18n.locale));
  const token = signer.sign(sheet, [caller.sessionId, id, language], linkSeconds);
  return { url: `${api.readSpreadsheet.path}?token=${token}` };
}

export async function exportResumes(
  context: RequestContext<Member>,
  { selection }: ParsedInputOf<typeof api.exportResumes>,
): Promise<{ url: string; count: number }> {
  const { id, count } = await asMember(context, (scope) => saveExport(scope, selection));
  return { ...linkTo(context, 'resume-export', id), count };
}

export async function getWaitingRowsLink(
  context: RequestContext<Member>,
  { id }: { id: number },
): Promise<{ url: string }> {
  await asMember(context, (scope) => findImport(scope, id));
  return linkTo(context, 'waiting-rows', id);
}

export async function getImportSampleLink(
  context: RequestContext<Member>,
  { jobId }: { jobId: number | null },
): Promise<{ url: string }> {
  if (jobId) await asMember(context, (scope) => findTarget(scope, jobId));
  return linkTo(context, 'import-sample', jobId ?? 0);
}

export function readSpreadsheet(
  context: RequestContext,
  { token }: { token: string },
): Promise<FileReply> {
  for (const [purpose, { access, write }] of Object.entries(sheets)) {
    const [sessionId, id = 0, language = 0] = context.signer.verify(purpose, token) ?? [];
    if (!sessionId) continue;
    const i18n = translators[toLocale(locales[language])];
    return write(asSession(context, { sessionId, access, i18n, ip: context.ip }), id, i18n);
  }
  throw linkExpired();
}
