import type { Readable } from 'node:stream';

/** Bytes under keys that we choose. Names, types and owners are the database's business. */
export interface Storage {
  /** Resolves once the bytes would survive a crash. */
  write(key: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  read(key: string): Promise<Readable>;
  /** A key that is not there is not an error. */
  remove(key: string): Promise<void>;
}
