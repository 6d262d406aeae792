interface SendError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** What may be logged and stored of a failure. A server's own words quote addresses. */
export interface MailFailure {
  /** nodemailer's, such as `EAUTH` or `ESOCKET`. */
  code?: string;
  command?: string;
  responseCode?: number;
  /** Such as `5.7.1`, if the server gave one. */
  enhancedCode?: string;
  reason?: string;
}

/** `passing` may go by itself, `setup` needs the operator, and `final` is plainly about the recipient. */
export type FailureKind = 'passing' | 'setup' | 'final';

// By RFC 3463 and 7505: no such mailbox or domain, or a mailbox that is moved, disabled or full.
const RECIPIENT_CODES = /^5\.(1\.([1236]|10)|2\.[12])$/;
// For servers without those codes.
const RECIPIENT_WORDS =
  /no such (user|recipient|mailbox)|(unknown|invalid) (user|recipient|mailbox)|(user|recipient|mailbox) (unknown|not found|does not exist|name not allowed)|unrouteable address/i;
// Servers also answer a recipient with their refusal of the sender.
const SENDER_WORDS = /\b(sender|relay|auth)/i;

export function describeFailure(error: unknown): MailFailure {
  const { code, command, response = '', responseCode, message } = error as SendError;
  const enhancedCode = /^\d{3}[ -](\d\.\d+\.\d+)\b/.exec(response)?.[1];
  const mayQuote = responseCode !== undefined || code === 'EENVELOPE' || message.includes('@');
  return { code, command, responseCode, enhancedCode, reason: mayQuote ? undefined : message };
}

export function kindOfFailure(error: unknown): FailureKind {
  const { code, command = '', responseCode = 0, enhancedCode } = describeFailure(error);
  if (code === 'EENVELOPE' && command === 'API') return 'final';
  if (responseCode < 500) return 'passing';
  const words = (error as SendError).response?.replace(/\S+@\S+/g, '') ?? '';
  const namesRecipient = enhancedCode
    ? RECIPIENT_CODES.test(enhancedCode)
    : RECIPIENT_WORDS.test(words);
  return command === 'RCPT TO' && namesRecipient && !SENDER_WORDS.test(words) ? 'final' : 'setup';
}
