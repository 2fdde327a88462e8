import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { type Reading, readingLimits, unread } from './reading';

export interface Reader {
  /** One file at a time. */
  read(bytes: Uint8Array): Promise<Reading>;
}

export interface ReaderAnswer {
  reading: Reading;
  memoryBytes: number;
}

const idleMilliseconds = 60_000;

/** The child's next message, or null if it ends first. */
function nextMessage<Message>(child: ChildProcess): Promise<Message | null> {
  return new Promise((resolve) => {
    const settle = (message: Message | null): void => {
      child.off('message', settle).off('exit', fail).off('error', fail);
      resolve(message);
    };
    const fail = (): void => settle(null);
    child.on('message', settle).on('exit', fail).on('error', fail);
  });
}

async function startChild(memoryBytes: number): Promise<ChildProcess> {
  // Tests run from source, so they build the reader and name it here.
  const script = process.env.JAZB_READER ?? join(import.meta.dirname, 'reader.js');
  const child = fork(script, [String(memoryBytes)], {
    // It handles strangers' files, so it is given none of the server's settings.
    env: {},
    execArgv: ['--max-old-space-size=384'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A failed send is followed by an exit, which is handled.
  child.on('error', () => {});
  if (!(await nextMessage(child))) throw new Error(`The resume reader did not start: ${script}`);
  child.channel?.unref();
  return child;
}

/** A child process that stays warm between files, and never keeps this one from ending. */
export function createReader({
  milliseconds,
  memoryBytes,
}: {
  milliseconds: number;
  memoryBytes: number;
} = readingLimits): Reader {
  let child: ChildProcess | undefined;
  let retirement: NodeJS.Timeout | undefined;
  const stop = (): void => {
    child?.kill('SIGKILL');
    child = undefined;
  };

  return {
    async read(bytes) {
      clearTimeout(retirement);
      if (!child?.connected) child = await startChild(memoryBytes);
      const working = child;
      working.ref();
      const deadline = setTimeout(stop, milliseconds);
      working.send(bytes);
      const answer = await nextMessage<ReaderAnswer>(working);
      clearTimeout(deadline);
      working.unref();
      // What one file left behind must not count against the next.
      if (!answer || answer.memoryBytes > memoryBytes / 2) stop();
      retirement = setTimeout(stop, idleMilliseconds).unref();
      return answer?.reading ?? unread('corrupt');
    },
  };
}
