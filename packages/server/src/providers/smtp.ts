import nodemailer from 'nodemailer';
import { escapeHtml } from '../platform/rich-text';
import { type MessageProvider, PermanentFailure } from './message-provider';

/** Plain text alone is shown left to right by most mail programs. */
function toHtml(text: string): string {
  const lines = text.split('\n').map((line) =>
    line
      .split(/(https?:\/\/[!-~]*[\w/-])/)
      .map(escapeHtml)
      .map((safe, index) => (index % 2 ? `<a dir="ltr" href="${safe}">${safe}</a>` : safe))
      .join(''),
  );
  const direction = /^[^a-z]*\p{Script=Arabic}/iu.test(text) ? 'rtl' : 'ltr';
  return `<div dir="${direction}" style="font:15px/1.9 Tahoma,sans-serif">${lines.join('<br>')}</div>`;
}

function oneClickHeaders(url: string): Record<string, string> {
  return { 'List-Unsubscribe': `<${url}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' };
}

export function createSmtpProvider({ url, from }: { url: string; from: string }): MessageProvider {
  const transport = nodemailer.createTransport({
    url,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
  });
  return {
    async send({ id, createdAt, recipient, subject, senderName, replyTo, text, ...extras }) {
      try {
        await transport.sendMail({
          messageId: `<jazb-${createdAt.getTime()}-${id}@${from.split('@')[1]}>`,
          from: { name: senderName, address: from },
          to: recipient,
          replyTo: replyTo ?? undefined,
          subject,
          text,
          html: toHtml(text),
          icalEvent: extras.calendar ?? undefined,
          headers: extras.unsubscribeUrl ? oneClickHeaders(extras.unsubscribeUrl) : undefined,
        });
        return null;
      } catch (cause) {
        const { responseCode, code, command } = Object(cause);
        // A refused login is also a 5xx, but the operator can mend that while we retry.
        if (responseCode >= 500 && code !== 'EAUTH') {
          const reason = command === 'RCPT TO' ? 'badRecipient' : 'refused';
          throw new PermanentFailure(reason, `The mail server answered ${responseCode}`);
        }
        throw cause;
      }
    },
  };
}
