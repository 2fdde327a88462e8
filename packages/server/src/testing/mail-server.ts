import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { queueIsIdle, useSettings } from './server';

/** While set, it refuses recipients with `refuseWith`, and `isSilent` makes it greet nobody. */
export async function startMailServer() {
  const mailServer = { received: [], refuseWith: 0, isSilent: false };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onConnect: (_session, done) => mailServer.isSilent || done(),
    onRcptTo: ({ address }, _session, done) =>
      done(
        mailServer.refuseWith
          ? Object.assign(new Error(`No ${address}`), { responseCode: mailServer.refuseWith })
          : null,
      ),
    onData: (stream, _session, done) =>
      simpleParser(stream).then((mail) => mailServer.received.push(mail) && done()),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  mailServer.settings = {
    SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
    MAIL_FROM: 'jobs@example.com',
  };
  return mailServer;
}

export async function useMailServer() {
  await queueIsIdle();
  const mailServer = await startMailServer();
  useSettings(mailServer.settings);
  return mailServer;
}
