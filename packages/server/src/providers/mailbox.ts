// Reads a mailbox over IMAP. The folder is opened read-only, so nothing in it can change.

import { isIP } from 'node:net';
import type { IsoDate } from '@jazb/core';
import type { MailboxFault, MailEncryption } from '@jazb/core/contract/job-boards';
import { ImapFlow } from 'imapflow';
import { PlainFault } from '../platform/fault';
import { callableAddresses } from '../platform/networks';

export interface MailboxAccess {
  host: string;
  port: number;
  encryption: MailEncryption;
  login: string;
  password: string;
  folder: string;
  allowedNetworks: string[];
}

/** What is known of a mail without downloading it. */
export interface Envelope {
  uid: number;
  sender: string;
  subject: string;
  receivedAt: Date;
  size: number;
}

export interface Mailbox {
  /** When it changes, the server has numbered its mail afresh. */
  uidValidity: string;
  /** Oldest first. */
  list(range: { afterUid: number; since: IsoDate; limit: number }): Promise<Envelope[]>;
  /** Null if the server cannot give this one mail. */
  download(uid: number): Promise<Buffer | null>;
}

/** It carries no cause, since a server's answer may repeat what it was sent. */
export class MailboxFailure extends PlainFault {
  readonly fault: MailboxFault;

  constructor(fault: MailboxFault) {
    super(fault);
    this.fault = fault;
  }
}

/** A 20 MB file, in base64, with room for the rest. */
export const maxMailBytes: number = 30 * 1024 * 1024;
const longestVisitMs = 240_000;
/** RFC 5530's codes for a login that failed through no fault of the password. */
const passingTroubles = ['UNAVAILABLE', 'LIMIT', 'INUSE', 'SERVERBUG'];

function fail(error: unknown): never {
  const { authenticationFailed, serverResponseCode, mailboxMissing, tlsFailed, code } =
    Object(error);
  if (authenticationFailed && !passingTroubles.includes(serverResponseCode)) {
    throw new MailboxFailure('loginRefused');
  }
  if (mailboxMissing) throw new MailboxFailure('noFolder');
  if (/CERT|SIGNATURE/.test(code)) throw new MailboxFailure('badCertificate');
  const isPlain = (tlsFailed && !code) || /^ERR_SSL|^EPROTO$/.test(code);
  throw new MailboxFailure(isPlain ? 'noEncryption' : 'unreachable');
}

async function clientFor(access: MailboxAccess): Promise<ImapFlow> {
  const { host, port, encryption, login, password, allowedNetworks } = access;
  const addresses = await callableAddresses(host, allowedNetworks);
  if (typeof addresses === 'string') throw new MailboxFailure(addresses);
  const client = new ImapFlow({
    // Only what was checked: a second look-up could answer otherwise.
    host: (addresses.find(({ family }) => family === 4) ?? addresses[0]).address,
    servername: isIP(host) ? undefined : host,
    port,
    ...(encryption === 'tls' ? { secure: true } : { secure: false, doSTARTTLS: true }),
    auth: { user: login, pass: password },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: 15_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    maxLiteralSize: maxMailBytes,
    maxResponseSize: maxMailBytes + 1024 * 1024,
  });
  // The command in flight is rejected with the same error.
  return client.on('error', () => {});
}

async function list(
  client: ImapFlow,
  { afterUid, since, limit }: Parameters<Mailbox['list']>[0],
): Promise<Envelope[]> {
  const found = await client.search({ uid: `${afterUid + 1}:*`, since }, { uid: true });
  if (!found) throw new Error('The search failed.');
  // A range that ends in * always holds the newest mail, even one that was seen.
  const uids = found.filter((uid) => uid > afterUid).sort((a, b) => a - b);
  if (uids.length === 0) return [];
  const parts = { envelope: true, internalDate: true, size: true };
  const mails = await client.fetchAll(uids.slice(0, limit), parts, { uid: true });
  return mails
    .map(({ uid, envelope, internalDate, size = 0 }) => ({
      uid,
      size,
      sender: envelope?.from?.[0]?.address?.toLowerCase() ?? '',
      subject: envelope?.subject ?? '',
      receivedAt: internalDate instanceof Date ? internalDate : new Date(),
    }))
    .sort((a, b) => a.uid - b.uid);
}

async function download(client: ImapFlow, uid: number): Promise<Buffer | null> {
  const mail = await client.fetchOne(String(uid), { source: true }, { uid: true }).then(
    (found) => found || null,
    () => null,
  );
  if (mail?.source) return mail.source;
  if (!client.usable) throw new MailboxFailure('unreachable');
  return null;
}

/** Trouble with the mailbox is thrown as a `MailboxFailure`. */
export async function withMailbox<Result>(
  access: MailboxAccess,
  work: (mailbox: Mailbox) => Promise<Result>,
): Promise<Result> {
  const client = await clientFor(access);
  const deadline = setTimeout(() => client.close(), longestVisitMs);
  try {
    await client.connect().catch(fail);
    const folder = await client.mailboxOpen(access.folder, { readOnly: true }).catch(fail);
    const result = await work({
      uidValidity: String(folder.uidValidity),
      list: async (range) => (folder.exists > 0 ? list(client, range).catch(fail) : []),
      download: (uid) => download(client, uid),
    });
    await client.logout().catch(() => {});
    return result;
  } finally {
    clearTimeout(deadline);
    client.close();
  }
}
