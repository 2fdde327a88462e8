import nodemailer from 'nodemailer';
import { escapeHtml } from '../platform/rich-text';
import { type MessageProvider, PermanentFailure } from './message-provider';

/** Plain text alone is shown left to right by most mail programs. */
function toHtml(text: string): string {
  const lines = text.split('\n').map((line) => {
    const safe = escapeHtml(line);
    return /^https?:\/\/\S+$/.test(line) ? `<a dir="ltr" href="${safe}">${safe}</a>` : safe;
  });
  const direction = /^[^a-z]*\p{Script=Arabic}/iu.test(text) ? 'rtl' : 'ltr';
  return `<div dir="${direction}" style="font:15px/1.9 Tahoma,sans-serif">${lines.join('<br>')}</div>`;
}

export function createSmtpProvider({ url, from }: { url: string; from: string }): MessageProvider {
  const transport = nodemailer.createTransport({
    url,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
  });
  return {
    async send({ id, recipient, subject, senderName, text }) {
      try {
        await transport.sendMail({
          messageId: `<jazb-${id}@${from.split('@')[1]}>`,
          from: { name: senderName, address: from },
          to: recipient,
          subject: subject ?? '',
          text,
          html: toHtml(text),
        });
      } catch (cause) {
        const { responseCode, code } = Object(cause);
        // A refused login is also a 5xx, but the operator can mend that while we retry.
        if (responseCode >= 500 && code !== 'EAUTH') {
          throw new PermanentFailure(`The mail server answered ${responseCode}`, { cause });
        }
        throw cause;
      }
    },
  };
}
