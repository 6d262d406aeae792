import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { sendMail } from '@/lib/platform/mail/outbox';
import { settings } from '@/lib/platform/settings';
import { tasks } from '@/lib/platform/tasks/model';
import { runTasks } from './tasks';

/** A parsed mail, with the addresses the server was really asked to deliver it to. */
export type ReceivedMail = ParsedMail & { recipients: string[] };

/** Gives the test file an SMTP server on loopback. Use it together with `withDatabase()`. */
export function withInbox() {
  const received: ReceivedMail[] = [];
  const refusals = new Map<string, string>();
  let server: SMTPServer | undefined;
  let port = 0;

  async function listen() {
    if (server) return;
    server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      onRcptTo({ address }, _session, done) {
        const [code, status] = refusals.get(address)?.split(' ') ?? [];
        if (!code) return done();
        const refusal = new Error(`${status} No mail for ${address}`);
        done(Object.assign(refusal, { responseCode: Number(code) }));
      },
      onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream).then((mail) => {
          received.push({ ...mail, recipients });
          done();
        }, done);
      },
    });
    const listener = server.listen(port, '127.0.0.1');
    await once(listener, 'listening');
    port = (listener.address() as AddressInfo).port;
    settings().SMTP_URL = `smtp://127.0.0.1:${port}`;
  }

  async function stop() {
    const stopping = server;
    server = undefined;
    if (stopping) await new Promise<void>((resolve) => stopping.close(() => resolve()));
  }

  beforeAll(listen);
  beforeEach(async () => {
    received.length = 0;
    refusals.clear();
    await listen();
  });
  afterAll(stop);

  return {
    /** Delivers what is due, and returns what has arrived since the last call. */
    async collect(): Promise<ReceivedMail[]> {
      await runTasks(sendMail);
      return received.splice(0);
    },
    stop,
    /** Listens again on the same port, and makes mail that was waiting for a retry due at once. */
    async start() {
      await listen();
      await tasks().updateMany({ kind: sendMail.kind }, { $set: { runAt: new Date(0) } });
    },
    /** Answers this recipient with codes such as `550 5.1.1` for the rest of the test. */
    refuse(address: string, codes: string) {
      refusals.set(address, codes);
    },
  };
}
