import { compile } from 'html-to-text';
import { type Attachment, simpleParser } from 'mailparser';
import { tidy } from '../../../platform/reading/line';

export interface ParsedMail {
  sender: string;
  subject: string;
  /** The `Date` header, which the sender wrote. */
  sentAt: string;
  lines: string[];
  attachments: { name: string; content: Buffer }[];
  /** The receiving server found that the sender's domain did not send it. */
  isForged: boolean;
}

const longest = { html: 200_000, text: 20_000, line: 2000, subject: 300 };
/** A logo or a tracking pixel is smaller, and a photographed page larger. */
const smallestScanBytes = 30_000;

const cell = { format: 'inlineSurround', options: { prefix: '', suffix: ' | ' } };
const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'img', format: 'skip' },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['<', '>'] } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'td', ...cell },
    { selector: 'th', ...cell },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      options: { uppercase: false },
    })),
  ],
});

export function tidySubject(subject: string): string {
  return tidy(subject.slice(0, longest.subject));
}

/** It is converted in this process, so it is cut short, once embedded pictures are out of the way. */
function textOfHtml(html: string): string {
  return htmlToText(html.replace(/;base64,[\w+/=]*/g, '').slice(0, longest.html));
}

function linesOf(text: string): string[] {
  return text
    .slice(0, longest.text)
    .split(/\r\n?|\n/)
    .map((line) => tidy(line.slice(0, longest.line)).replace(/^[>| ]+|[| ]+$/g, ''))
    .filter(Boolean);
}

function isDecoration({ contentType, related, size }: Attachment): boolean {
  return contentType.startsWith('image/') && (related === true || size < smallestScanBytes);
}

export async function parseMail(source: Buffer): Promise<ParsedMail> {
  const mail = await simpleParser(source, {
    skipHtmlToText: true,
    skipTextToHtml: true,
    skipImageLinks: true,
    maxChildNodes: 200,
  });
  // Only the topmost is the receiving server's own.
  const verdict = mail.headerLines.find(({ key }) => key === 'authentication-results')?.line;
  return {
    sender: tidySubject(mail.from?.value[0]?.address ?? '').toLowerCase(),
    subject: tidySubject(mail.subject ?? ''),
    sentAt: mail.headerLines.find(({ key }) => key === 'date')?.line ?? '',
    lines: linesOf(mail.html ? textOfHtml(mail.html) : (mail.text ?? '')),
    attachments: mail.attachments
      .filter((attachment) => attachment.size > 0 && !isDecoration(attachment))
      .map(({ filename = '', content }) => ({ name: filename, content })),
    isForged: /\bdmarc=fail\b/i.test(verdict ?? ''),
  };
}
