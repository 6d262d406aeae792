import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { log } from '../log';
import { settings } from '../settings';
import type { Letter } from './model';

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};

function toMessage({ to, replyTo, oneClickUrl, ...content }: Letter): SendMailOptions {
  const { MAIL_FROM, SITE_NAME, APP_URL } = settings();
  return {
    ...content,
    from: MAIL_FROM ?? { name: SITE_NAME, address: `no-reply@${new URL(APP_URL).hostname}` },
    // A string would be read as a list, and a comma in it would add a recipient.
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(oneClickUrl && {
        // Some providers ignore this header when it is folded.
        'List-Unsubscribe': { prepared: true, value: `<${new URL(oneClickUrl).href}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}

async function saveAsFile(id: string, message: SendMailOptions): Promise<void> {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const composed = await composer.sendMail(message);
  const folder = path.resolve(settings().DATA_DIR, 'mail');
  const file = path.join(folder, `${new Date().toISOString().replaceAll(':', '')}-${id}.eml`);
  // Only the operator may read these: they hold reset links.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(file, composed.message, { mode: 0o600 });
  log.info(`SMTP_URL is not set, so a mail was saved as ${file}`);
}

export async function send(id: string, letter: Letter): Promise<void> {
  const { SMTP_URL } = settings();
  const message = toMessage(letter);
  if (SMTP_URL) await createTransport({ ...TIMEOUTS, url: SMTP_URL }).sendMail(message);
  else await saveAsFile(id, message);
}

interface SendError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

const LOGIN_REQUIRED = 530;

/** Whether trying again is pointless. A refused sender or login is the operator's to mend. */
export function isRecipientRefused(error: unknown): boolean {
  const { code, command, responseCode = 0 } = error as SendError;
  if (code === 'EENVELOPE' && command === 'API') return true;
  return command === 'RCPT TO' && responseCode >= 500 && responseCode !== LOGIN_REQUIRED;
}

/** What may be logged of a failure. A server's own words are left out, as they quote addresses. */
export function describeFailure(error: unknown): Record<string, unknown> {
  const { code, command, responseCode, message } = error as SendError;
  const mayQuote = responseCode !== undefined || code === 'EENVELOPE' || message.includes('@');
  return { code, command, responseCode, reason: mayQuote ? undefined : message };
}
