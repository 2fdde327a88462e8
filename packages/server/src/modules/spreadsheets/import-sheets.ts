// The two sheets that help with an import: a sample to fill in, and the rows that wait.
import { labelText } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { FileReply } from '../../platform/http/route';
import { type Cell, xlsxReply } from '../../platform/spreadsheets/write-xlsx';
import type { AsMember } from './as-session';
import { fieldsOf, type SheetField, type TypedRow } from './columns/fields';
import { personReader } from './columns/read-person';
import { cellsOf, detailFields, headingOf } from './columns/write-person';
import { findImport, findTarget, type OpenImport } from './find-import';
import { fieldsInUse, presentRows, selectRows } from './import-rows';
import type { ImportRowRecord } from './tables';

const batchSize = 250;

// It has no mobile number, so it waits instead of being added if it is left in the file.
function exampleRow(i18n: I18n): TypedRow {
  return {
    firstName: i18n._(msg`Sara`),
    lastName: i18n._(msg`Example`),
    email: 'sara@example.com',
    gender: 'Female',
    birthDate: '1375/06/21',
    maritalStatus: 'Single',
    city: 'Shiraz',
    degree: "Bachelor's",
    skills: 'Excel, SQL',
    expectedSalary: '30,000,000',
  };
}

/** `jobId` is 0 for a sample with the standard columns alone. */
export async function sampleSheet(
  asMember: AsMember,
  jobId: number,
  i18n: I18n,
): Promise<FileReply> {
  const questions = await asMember(async (scope) =>
    jobId ? (await findTarget(scope, jobId)).questions : [],
  );
  const { details } = personReader({ dateOrder: null, salaryUnit: 'toman' }, [])(exampleRow(i18n));
  const example = cellsOf(details, i18n);
  const headings = [
    ...[...detailFields, 'note' as SheetField].map((field) => headingOf(field, i18n)),
    ...questions.map(({ label }) => label),
  ];
  return xlsxReply(i18n._(msg`Sample for import`), {
    name: i18n._(msg`Resumes`),
    locale: toLocale(i18n.locale),
    columns: headings.map((heading) => ({ heading })),
    rows: [detailFields.map((field) => example[field])],
  });
}

/** The file's own heading for a salary, since it may name the unit; otherwise ours. */
function headingsOf(record: OpenImport, i18n: I18n): Map<string, string> {
  const headings = new Map(
    fieldsOf(record.questions).map(({ id, label }) => [id, labelText(label, i18n)]),
  );
  const ownHeading = record.columns[record.fields.indexOf('expectedSalary')]?.heading;
  return ownHeading ? headings.set('expectedSalary', ownHeading) : headings;
}

/** Once corrected, this file can be imported as it is. */
export async function waitingRowsSheet(
  asMember: AsMember,
  importId: number,
  i18n: I18n,
): Promise<FileReply> {
  const record = await asMember((scope) => findImport(scope, importId));
  const headings = headingsOf(record, i18n);

  async function* rows(): AsyncIterable<Cell[]> {
    let batch: ImportRowRecord[] = [];
    do {
      const after = batch.at(-1)?.number;
      batch = await asMember((scope) =>
        selectRows(scope, importId, { status: 'waiting', after, limit: batchSize }),
      );
      for (const { id, values } of presentRows(record, batch, i18n)) {
        const problems = values.flatMap(({ field, problem }) =>
          problem ? `${headings.get(field)}: ${problem}` : [],
        );
        yield [id, problems.join('\n'), ...values.map(({ typed }) => typed)];
      }
    } while (batch.length === batchSize);
  }

  const name = i18n._(msg`To be fixed`);
  return xlsxReply(`${name} - ${record.fileName.replace(/\.\w+$/, '')}`, {
    name,
    locale: toLocale(i18n.locale),
    columns: [
      { heading: i18n._(msg`Row`), width: 8 },
      { heading: i18n._(msg`What is wrong`), width: 60 },
      ...fieldsInUse(record).map((field) => ({ heading: headings.get(field) ?? '' })),
    ],
    rows: rows(),
  });
}
