import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { S3Settings } from '../settings';
import { blamingTheStore, type Storage, StorageUnavailable } from './storage';

function unavailable(error: unknown): never {
  throw error instanceof NoSuchKey ? error : new StorageUnavailable(error);
}

// With two attempts, well within the minute that a browser waits for its answer.
const patienceMs = 20_000;

/** The client's own limit ends with the headers. A slow reader is not the store's silence. */
function endingOnSilence(body: IncomingMessage): Readable {
  if (body.complete) return body;
  return body.setTimeout(patienceMs, () => {
    if (body.complete) return;
    if (body.readableLength > 0) body.setTimeout(patienceMs);
    else body.destroy(new StorageUnavailable(new Error('The store fell silent.')));
  });
}

export function createS3Storage({ endpoint, region, bucket, credentials }: S3Settings): Storage {
  // The version is pinned to one that runs on Node 20.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    // Many stores other than Amazon's have neither a host for each bucket nor its newer checksums.
    forcePathStyle: true,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    maxAttempts: 2,
    requestHandler: {
      connectionTimeout: 5000,
      requestTimeout: patienceMs,
      throwOnRequestTimeout: true,
      // A download holds its socket for as long as the browser takes.
      httpAgent: { maxSockets: Number.POSITIVE_INFINITY },
      httpsAgent: { maxSockets: Number.POSITIVE_INFINITY },
    },
  });
  return {
    write: (key, content) =>
      blamingTheStore(content, (bytes) => {
        const params = { Bucket: bucket, Key: key, Body: Readable.from(bytes) };
        // One part of 5 MB at a time bounds what an upload holds in memory.
        return new Upload({ client, params, queueSize: 1 }).done();
      }),
    async read(key) {
      const command = new GetObjectCommand({ Bucket: bucket, Key: key });
      const { Body } = await client.send(command).catch(unavailable);
      return endingOnSilence(Body as IncomingMessage);
    },
    async remove(key) {
      await client.send(new DeleteObjectCommand({ Bucket: bucket, Key: key })).catch(unavailable);
    },
    async *keys() {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket: bucket })) {
        yield* Contents.flatMap(({ Key }) => Key ?? []);
      }
    },
  };
}
