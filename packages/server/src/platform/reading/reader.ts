// The child process that reads files. It is built as reader.js, beside cli.js.
import { Worker } from 'node:worker_threads';
import { readBytes } from './read-bytes';
import type { ReaderAnswer } from './reader-process';

// Node's own memory limits leave out buffers, and a busy thread cannot watch itself.
const watchdog = `
  const { memoryBytes, parent } = require('node:worker_threads').workerData;
  setInterval(() => {
    if (process.memoryUsage.rss() > memoryBytes || process.ppid !== parent) {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 20);
`;
const workerData = { memoryBytes: Number(process.argv[2]), parent: process.ppid };
const worker = new Worker(watchdog, { eval: true, workerData });
worker.once('online', () => process.send?.('ready'));

process.on('message', async (bytes: Uint8Array) => {
  const reading = await readBytes(Buffer.from(bytes));
  process.send?.({ reading, memoryBytes: process.memoryUsage.rss() } satisfies ReaderAnswer);
});
process.on('disconnect', () => process.exit());
// pdf.js leaves promises of a damaged file's fonts and images unattended.
process.on('unhandledRejection', () => {});
// Ctrl+C reaches the whole group. Dying of it would make a sound file look corrupt.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
