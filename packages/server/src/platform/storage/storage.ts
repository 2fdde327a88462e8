import type { Readable } from 'node:stream';
import { Outage } from '../outage';

/** Bytes under keys that we choose. Names, types and owners are the database's business. */
export interface Storage {
  /** Resolves once the bytes would survive a crash. */
  write(key: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  read(key: string): Promise<Readable>;
  /** A key that is not there is not an error. */
  remove(key: string): Promise<void>;
  keys(): AsyncIterable<string>;
}

/** The store is full, down or refusing. Requests that need it answer 503. */
export class StorageUnavailable extends Outage {
  constructor(cause: unknown) {
    super('The file storage failed.', { cause });
  }
}

/** Tells a failure of the store from one of the content, such as a dropped upload. */
export async function blamingTheStore(
  content: AsyncIterable<Uint8Array>,
  write: (content: AsyncIterable<Uint8Array>) => Promise<unknown>,
): Promise<void> {
  let ofContent: { error: unknown } | undefined;
  const source = content[Symbol.asyncIterator]();
  const next = (): Promise<IteratorResult<Uint8Array>> =>
    source.next().catch((error: unknown) => {
      ofContent = { error };
      throw error;
    });
  try {
    // With no `return`, a store that gives up leaves the request open for an answer.
    await write({ [Symbol.asyncIterator]: () => ({ next }) });
  } catch (error) {
    throw ofContent ? ofContent.error : new StorageUnavailable(error);
  }
}
