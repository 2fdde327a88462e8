import { msg } from '@lingui/core/macro';
import { limits } from '../domain/limits';
import { Problem } from './problem';

export interface FileRule {
  suffixes: readonly string[];
  maxBytes: number;
  wrongFormat: Problem;
  tooLarge: Problem;
}

const imageSuffixes = ['jpg', 'jpeg', 'png', 'gif', 'svg', 'bmp', 'tiff', 'tif'];
const documentSuffixes = ['pdf', 'doc', 'docx', 'xls', 'xlsx'];
const over20Megabytes = new Problem(msg`The file may be at most 20 MB`);

export const imageRule: FileRule = {
  suffixes: imageSuffixes,
  maxBytes: limits.imageBytes,
  wrongFormat: new Problem(msg`Invalid format: choose a JPG, PNG, GIF, SVG, BMP or TIFF image`),
  tooLarge: new Problem(msg`The image may be at most 500 KB`),
};

export const resumeFileRule: FileRule = {
  suffixes: [...documentSuffixes, ...imageSuffixes],
  maxBytes: limits.resumeFileBytes,
  wrongFormat: new Problem(msg`Invalid format: choose a PDF, Word, Excel or image file`),
  tooLarge: over20Megabytes,
};

export const attachmentRule: FileRule = {
  suffixes: [...resumeFileRule.suffixes, 'rar', 'zip', 'ico', 'pjpeg', 'x-png'],
  maxBytes: limits.resumeFileBytes,
  wrongFormat: new Problem(msg`Invalid format: choose a PDF, Word, Excel, image, ZIP or RAR file`),
  tooLarge: over20Megabytes,
};

export const massUploadRule: FileRule = {
  suffixes: ['pdf'],
  maxBytes: limits.resumeFileBytes,
  wrongFormat: new Problem(msg`Invalid format: choose a PDF file`),
  tooLarge: over20Megabytes,
};

/** An `.xls` passes, because many are CSV inside. The server says how to re-save a true one. */
export const spreadsheetRule: FileRule = {
  suffixes: ['xlsx', 'xlsm', 'xls', 'csv', 'tsv', 'txt'],
  maxBytes: limits.spreadsheetBytes,
  wrongFormat: new Problem(msg`Invalid format: choose an Excel (XLSX) or CSV file`),
  tooLarge: over20Megabytes,
};

export const emptyFile: Problem = new Problem(msg`The file is empty`);
export const oneFileAtATime: Problem = new Problem(msg`Send one file at a time`);

/** The `accept` attribute of a file input. */
export function acceptOf(rule: FileRule): string {
  return rule.suffixes.map((suffix) => `.${suffix}`).join();
}

/**
 * The browser's early check, which saves a wasted upload. The server judges by content, so a
 * file whose name has lost its suffix is left for it to decide.
 */
export function checkFile(file: { name: string; size: number }, rule: FileRule): Problem | null {
  const suffix = /\.([a-z][a-z\d-]{1,4})$/.exec(file.name.toLowerCase())?.[1];
  if (suffix && !rule.suffixes.includes(suffix)) return rule.wrongFormat;
  if (file.size === 0) return emptyFile;
  return file.size > rule.maxBytes ? rule.tooLarge : null;
}
