import { buffer } from 'node:stream/consumers';
import type { CustomField } from '@jazb/core/application';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/spreadsheets';
import { notSelected } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { Member } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { conflict, found } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { openWorkbook } from '../../platform/spreadsheets/open-workbook';
import { unreadable } from '../../platform/spreadsheets/unreadable';
import type { Sheet } from '../../platform/spreadsheets/workbook';
import { claimUploads } from '../../platform/storage/uploads';
import { findAdTarget } from '../job-boards/ads/ad-target';
import { unitNamedIn } from './columns/amounts';
import { fieldsOf } from './columns/fields';
import { guessFields } from './columns/guess-fields';
import { likeliestSheet, surveySheet } from './columns/survey-sheet';
import { findImport, findTarget, requireNotAdding } from './find-import';
import { type ImportRecord, importRows, resumeImports } from './tables';

type Guess = Pick<
  ImportRecord,
  'headingRow' | 'rowCount' | 'columns' | 'fields' | 'dateOrder' | 'salaryUnit'
>;

export async function sheetsOf({ storage }: Services, storageKey: string): Promise<Sheet[]> {
  return openWorkbook(await buffer(await storage.read(storageKey)));
}

async function guessAt(sheet: Sheet | undefined, questions: CustomField[]): Promise<Guess> {
  const survey = sheet && (await surveySheet(sheet));
  if (!survey?.rowCount) throw unreadable(msg`This sheet has no rows below its headings`);
  const { columns } = survey;
  const fields = guessFields(columns, questions);
  const columnOf = (field: string): (typeof columns)[number] | undefined =>
    columns[fields.indexOf(field)];
  const dateFields = fieldsOf(questions).filter(({ isDate }) => isDate);
  return {
    ...survey,
    fields,
    dateOrder: dateFields.map(({ id }) => columnOf(id)?.dateOrder).find(Boolean) ?? null,
    salaryUnit: unitNamedIn(columnOf('expectedSalary')?.heading ?? ''),
  };
}

export async function createImport(
  context: RequestContext<Member>,
  { jobId, jobBindingId }: ParsedInputOf<typeof api.createImport>,
): Promise<{ id: number }> {
  const { questions } = await asMember(context, (scope) => findTarget(scope, jobId));
  const ad =
    jobBindingId && (await asMember(context, (scope) => findAdTarget(scope, jobBindingId)));
  if (ad && ad.job.id !== jobId) throw conflict(msg`This ad is connected to another job`);
  const upload = context.uploads.find(({ field }) => field === 'file');
  if (!upload) throw unreadable(notSelected(msg`File`));
  const sheets = await sheetsOf(context, upload.key);
  const sheetIndex = await likeliestSheet(sheets);
  const guess = await guessAt(sheets[sheetIndex], questions);

  return asMember(context, async (scope) => {
    await claimUploads(scope, [upload]);
    const values = {
      ...guess,
      jobId,
      jobBoardId: ad ? ad.jobBoardId : null,
      memberId: scope.member.id,
      fileName: upload.name,
      storageKey: upload.key,
      sheetNames: sheets.map(({ name }) => name),
      sheetIndex,
    };
    return one(scope.db.insert(resumeImports).values(values).returning({ id: resumeImports.id }));
  });
}

export async function chooseImportSheet(
  context: RequestContext<Member>,
  { id, sheetIndex }: ParsedInputOf<typeof api.chooseImportSheet>,
): Promise<void> {
  const { storageKey, questions } = await asMember(context, (scope) => findImport(scope, id));
  const sheets = await sheetsOf(context, storageKey);
  const guess = await guessAt(found(sheets[sheetIndex]), questions);

  await asMember(context, async (scope) => {
    requireNotAdding(await findImport(scope, id, { lock: true }));
    await scope.db.delete(importRows).where(eq(importRows.importId, id));
    await scope.db
      .update(resumeImports)
      .set({ ...guess, sheetIndex, fixes: {}, status: 'mapping', wasInterrupted: false })
      .where(eq(resumeImports.id, id));
  });
}
