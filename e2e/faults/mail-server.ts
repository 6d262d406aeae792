import { once } from 'node:events';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from '@/lib/platform/embedded-database/ports';

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;

/** An SMTP server on loopback that can go away and come back. */
export async function startMailServer() {
  const port = await freePort();
  const received: ParsedMail[] = [];
  let server: SMTPServer | undefined;

  async function start() {
    server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData(stream, _session, done) {
        simpleParser(stream).then((mail) => {
          received.push(mail);
          done();
        }, done);
      },
    });
    // A sender that is killed resets its connection.
    server.on('error', () => undefined);
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  async function stop() {
    const stopping = server;
    server = undefined;
    if (stopping) await new Promise<void>((resolve) => stopping.close(() => resolve()));
  }

  await start();
  return { url: `smtp://127.0.0.1:${port}`, received, start, stop };
}
