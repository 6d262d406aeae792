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

/** `passing` may go by itself, `setup` needs the operator, and `final` cannot be mended. */
export type FailureKind = 'passing' | 'setup' | 'final';

// The sender, the login or a policy, by RFC 3463. Servers without those codes say it in words.
const SETUP_CODES = /^5\.(7\.\d+|1\.[78])$/;
const SETUP_WORDS = /\b(relay|auth|sender|starttls)/i;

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
  if (!['RCPT TO', 'DATA'].includes(command) || responseCode === 530) return 'setup';
  // Servers also answer a recipient with their refusal of the sender, the login or relaying.
  if (enhancedCode) return SETUP_CODES.test(enhancedCode) ? 'setup' : 'final';
  const words = (error as SendError).response?.replace(/\S+@\S+/g, '') ?? '';
  return SETUP_WORDS.test(words) ? 'setup' : 'final';
}
