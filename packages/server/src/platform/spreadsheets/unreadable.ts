// Why a file cannot be read, each with what to do about it.
import { formatNumber } from '@jazb/core';
import { limits } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { Problem } from '@jazb/core/validation';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { invalid, type Refusal } from '../refusal';

function withNumber(value: number, message: (number: string) => MessageDescriptor): Problem {
  return new Problem((i18n) => i18n._(message(formatNumber(value, toLocale(i18n.locale)))));
}

export function unreadable(reason: Problem | MessageDescriptor): Refusal {
  return invalid({ file: reason });
}

export const otherFormat: MessageDescriptor = msg`This is not an XLSX or CSV file. Open it in Excel and save it as “Excel Workbook (.xlsx)”.`;
export const oldExcel: MessageDescriptor = msg`This file is in Excel's old format (.xls). Open it in Excel, choose Save As, and save it as “Excel Workbook (.xlsx)”.`;
export const encrypted: MessageDescriptor = msg`This file has a password. Remove the password in Excel, save the file, and upload it again.`;
export const damaged: MessageDescriptor = msg`This file is damaged or incomplete. Open it in Excel and save it again.`;
export const tooMuchContent: MessageDescriptor = msg`This file holds too much once it is opened. Copy only the rows that you need into a new file.`;

export const tooManyRows: Problem = withNumber(
  limits.spreadsheetRows,
  (limit) => msg`A sheet may have at most ${limit} rows. Split it into smaller files.`,
);

export const tooManyColumns: Problem = withNumber(
  limits.spreadsheetColumns,
  (limit) => msg`A sheet may have at most ${limit} columns. Delete those that you do not need.`,
);

export function unclosedQuote(rowNumber: number): Problem {
  return withNumber(
    rowNumber,
    (row) => msg`A quotation mark (") in row ${row} is not closed. Remove it, or add its pair.`,
  );
}
