import type {} from '@fastify/multipart';
import { formatNumber } from '@jazb/core';
import type { Operation } from '@jazb/core/contract';
import { toLocale } from '@jazb/core/i18n';
import { imageRule, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { FastifyRequest } from 'fastify';
import { Outage } from '../outage';
import { invalid, Refusal } from '../refusal';
import type { Services } from '../services';
import { storeUpload, type Upload } from '../storage/uploads';

const megabyte = 1024 * 1024;
const maxRequestBytes = 64 * megabyte;
const textLimits = { fields: 100, fieldSize: megabyte / 4 };

function tooLarge(maxBytes: number): Problem {
  return new Problem((i18n) => {
    if (maxBytes === imageRule.maxBytes) return imageRule.tooLarge.describe(i18n);
    const megabytes = formatNumber(maxBytes / megabyte, toLocale(i18n.locale));
    return i18n._(msg`An upload may be at most ${megabytes} MB`);
  });
}

/** Streams files to storage, adding each to `uploads`, and returns the text fields. */
export async function readMultipart(
  request: FastifyRequest,
  { maxFiles, maxBytes }: NonNullable<Operation['uploads']>,
  services: Services,
  uploads: Upload[],
): Promise<Record<string, unknown>> {
  if (Number(request.headers['content-length']) > maxRequestBytes) {
    throw new Refusal(413, tooLarge(maxRequestBytes));
  }
  const fields = new Map<string, unknown>();
  const parts = request.parts({ limits: { ...textLimits, files: maxFiles, fileSize: maxBytes } });
  let isStoring = false;
  try {
    for await (const part of parts) {
      const field = part.fieldname;
      if (part.type === 'field') {
        if (part.valueTruncated) throw invalid({ [field]: msg`This value is too long` }, 413);
        // A repeated name is a list, as a browser's checkboxes send it.
        fields.set(field, fields.has(field) ? [fields.get(field), part.value].flat() : part.value);
        continue;
      }
      isStoring = true;
      const upload = await storeUpload(services, { field, name: part.filename ?? '' }, part.file);
      isStoring = false;
      // An untouched file input still sends a part, with no name and no bytes.
      if (part.filename || upload.size > 0) uploads.push(upload);
      if (part.file.truncated) throw invalid({ [field]: tooLarge(maxBytes) }, 413);
    }
  } catch (error) {
    const isOurFault =
      error instanceof Outage ||
      (isStoring && !request.raw.readableAborted && 'code' in Object(error));
    if (error instanceof Refusal || isOurFault) throw error;
    throw Object(error).statusCode === 413
      ? new Refusal(413, msg`Too many files were chosen`)
      : new Refusal(400, msg`The upload did not arrive whole. Please try again.`);
  }
  return Object.fromEntries(fields);
}
