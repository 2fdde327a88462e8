import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { FileReply } from './route';

/** An upload may be hostile, an SVG above all, so it is sent unable to run or to pass for a page. */
export function sendFile(reply: FastifyReply, file: FileReply): FastifyReply {
  const isViewable = /^(image\/|application\/pdf$)/.test(file.type);
  const type = isViewable && !file.isDownload ? 'inline' : 'attachment';
  const fallback = file.name.replace(/[^\x20-\x7e]/g, '_');
  return reply
    .headers({
      'content-type': file.type,
      ...(file.size !== undefined && { 'content-length': file.size }),
      ...(file.isImmutable && { 'cache-control': 'private, max-age=31536000, immutable' }),
      'content-disposition': contentDisposition(file.name, { type, fallback }),
      'content-security-policy':
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    })
    .send(file.content);
}
