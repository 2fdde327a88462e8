import { availableParallelism } from 'node:os';
import type { Readable } from 'node:stream';
import {
  checkAnswers,
  maxRecordRows,
  type RecordRow,
  recordSections,
} from '@jazb/core/application';
import { limits } from '@jazb/core/domain';
import { parseEmail } from '@jazb/core/validation';
import { createReader, type Reader } from './reader-process';
import { type Reading, unread } from './reading';

export type { Reading };

/** One core is left for requests. */
const readerCount: number = Math.min(4, Math.max(1, availableParallelism() - 1));

const idle: Reader[] = Array.from({ length: readerCount }, () => createReader());
const waiting: ((reader: Reader) => void)[] = [];

async function withReader(work: (reader: Reader) => Promise<Reading>): Promise<Reading> {
  const reader = idle.pop() ?? (await new Promise<Reader>((resolve) => waiting.push(resolve)));
  try {
    return await work(reader);
  } finally {
    const next = waiting.shift();
    if (next) next(reader);
    else idle.push(reader);
  }
}

async function bytesOf(content: Readable): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > limits.resumeFileBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Keeps only what a form would have accepted. */
function checked(reading: Reading): Reading {
  const records: Reading['records'] = {};
  for (const section of ['education', 'experience', 'skills'] as const) {
    const rows = (reading.records[section] ?? [])
      .map((row) => checkAnswers(recordSections[section].columns, row))
      .filter(({ problems }) => Object.keys(problems).length === 0)
      .map(({ answers }) => answers as RecordRow);
    if (rows.length > 0) records[section] = rows.slice(0, maxRecordRows);
  }
  return { ...reading, email: reading.email && parseEmail(reading.email), records };
}

/**
 * The text of a PDF or DOCX, and what it says of its owner. A bad file is a status; this rejects
 * only when `content` fails or no reader can be started.
 */
export function readResume(content: Readable): Promise<Reading> {
  // A stream may fail while it waits for a reader. Reading it then reports the failure.
  content.on('error', () => {});
  return withReader(async (reader) => {
    const bytes = await bytesOf(content);
    return bytes ? checked(await reader.read(bytes)) : unread('corrupt');
  });
}
