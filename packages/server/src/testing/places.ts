// Empty places for an installation of its own, as settings.
import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';

export const hasServices = Boolean(process.env.TEST_DATABASE_URL && process.env.TEST_S3);

export function newFolder() {
  return { DATA_DIR: mkdtempSync(join(inject('scratchFolder'), 'data-')) };
}

/** Its owner is no superuser. */
export async function newDatabase(options = '') {
  const url = new URL(process.env.TEST_DATABASE_URL);
  const name = `jazb_${randomUUID().slice(0, 8)}`;
  const superuser = new pg.Client({ host: url.hostname, port: url.port, user: 'postgres' });
  await superuser.connect();
  await superuser.query(`create database ${name} owner ${url.username} ${options}`);
  await superuser.end();
  return { DATABASE_URL: new URL(name, url).href };
}

export async function newBucket() {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const { CreateBucketCommand, S3Client } = await import('@aws-sdk/client-s3');
  const settings = { ...JSON.parse(process.env.TEST_S3), S3_BUCKET: randomUUID() };
  await new S3Client({
    endpoint: settings.S3_ENDPOINT,
    region: 'us-east-1',
    credentials: { accessKeyId: settings.S3_ACCESS_KEY, secretAccessKey: settings.S3_SECRET_KEY },
    forcePathStyle: true,
  }).send(new CreateBucketCommand({ Bucket: settings.S3_BUCKET }));
  return settings;
}
