import { createTransport, type SendMailOptions } from 'nodemailer';
import { isRehearsal } from '../backup/rehearsal';
import { settings } from '../settings';
import type { Letter, QueuedMail } from './mail';
import { saveMail } from './saved-mail';

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  // RFC 5321 gives a server this long to accept a message. Leaving sooner would send it twice.
  socketTimeout: 10 * 60_000,
};

export function sender(): string | { name: string; address: string } {
  const { MAIL_FROM, SITE_NAME, APP_URL } = settings();
  return MAIL_FROM ?? { name: SITE_NAME, address: `no-reply@${new URL(APP_URL).hostname}` };
}

function toMessage({ to, replyTo, oneClickUrl, ...content }: Letter): SendMailOptions {
  return {
    ...content,
    from: sender(),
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

function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** Left to itself, nodemailer would send a password in the clear to a server that offers no TLS. */
export function needsTls(smtpUrl: string): boolean {
  const { password, hostname } = new URL(smtpUrl);
  return !!password && !isLoopback(hostname);
}

/** A relay on this machine usually signs its own certificate, and nobody can stand in between. */
export function checksCertificate(smtpUrl: string): boolean {
  return !isLoopback(new URL(smtpUrl).hostname);
}

export function connectionOptions(url: string): object {
  return {
    ...TIMEOUTS,
    requireTLS: needsTls(url),
    ...(!checksCertificate(url) && { tls: { rejectUnauthorized: false } }),
  };
}

/** `options` are nodemailer's. */
export async function send(mail: QueuedMail, options?: object): Promise<void> {
  const { SMTP_URL } = settings();
  const message = toMessage(mail.letter);
  if (!SMTP_URL || (await isRehearsal())) return saveMail(mail, message);
  await createTransport({ ...connectionOptions(SMTP_URL), ...options, url: SMTP_URL }).sendMail(
    message,
  );
}
