import { createTransport, type SendMailOptions } from 'nodemailer';
import { settings } from '../settings';
import type { ClaimedMail, Letter } from './model';
import { saveMail } from './saved-mail';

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

/** Left to itself, nodemailer would send a password in the clear to a server that offers no TLS. */
export function needsTls(smtpUrl: string): boolean {
  const { password, hostname } = new URL(smtpUrl);
  return !!password && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

export async function send(mail: ClaimedMail): Promise<void> {
  const { SMTP_URL } = settings();
  const message = toMessage(mail.letter);
  if (!SMTP_URL) return saveMail(mail, message);
  await createTransport({ ...TIMEOUTS, requireTLS: needsTls(SMTP_URL), url: SMTP_URL }).sendMail(
    message,
  );
}

interface SendError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

// No such mailbox or domain, or one that has moved or closed (RFC 3463 and 7505).
const NO_SUCH_RECIPIENT = /^5\d\d[ -]5\.(1\.([1236]|10)|2\.1)\b/;

/**
 * Whether trying again is pointless. Servers also answer a recipient with their refusal of the
 * sender, the login or relaying, which the operator can mend.
 */
export function isRecipientRefused(error: unknown): boolean {
  const { code, command, response = '' } = error as SendError;
  if (code === 'EENVELOPE' && command === 'API') return true;
  return command === 'RCPT TO' && NO_SUCH_RECIPIENT.test(response);
}

/** What may be logged of a failure. A server's own words are left out, as they quote addresses. */
export function describeFailure(error: unknown): Record<string, unknown> {
  const { code, command, responseCode, message } = error as SendError;
  const mayQuote = responseCode !== undefined || code === 'EENVELOPE' || message.includes('@');
  return { code, command, responseCode, reason: mayQuote ? undefined : message };
}
