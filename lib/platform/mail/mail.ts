import type { Locale } from '@/lib/shared/locales';

/** A paragraph, a button, a row of a list, or someone's words. All of it is plain text. */
export type MailBlock =
  | string
  | { action: string; url: string }
  | { link: string; url: string; detail?: string }
  | { quote: string };

export interface Mail {
  to: string;
  locale: Locale;
  subject: string;
  blocks: MailBlock[];
  /** Whose mail it is, so that it is erased with their account. */
  userId?: string;
  /** A page that stops such mails, linked from the footer. */
  unsubscribeUrl?: string;
  /** An address that stops them when a mail program posts to it (RFC 8058). */
  oneClickUrl?: string;
  replyTo?: string;
  /** Queuing the same key again does nothing, for 30 days after the first mail left. */
  onceKey?: string;
  /** When it is no longer worth sending. Three days after queuing unless given. */
  expiresAt?: Date;
}
