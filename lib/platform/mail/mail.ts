import type { Locale } from '@/lib/shared/locales';

/** A paragraph, a button, a row of a list, or someone's words. All of it is plain text. */
export type MailBlock =
  | string
  | { action: string; url: string }
  | { link: string; url: string; detail?: string }
  | { quote: string };

export interface Mail {
  to: string;
  /**
   * Anyone can give a stranger's address. Mail to one that nobody has confirmed is bounded, and must
   * hold nothing that a member or visitor typed, since that could be spam.
   */
  isConfirmed: boolean;
  /** Has a bound of its own, so that other mail cannot use it up. */
  countedAs?: 'reset' | 'decision' | 'outcome';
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
  /** When it is no longer worth sending. Three days after queuing unless given. */
  expiresAt?: Date;
}

/** How long a mail is kept if it cannot be sent. The privacy page names this figure. */
export const MAIL_LIFE_MS = 3 * 24 * 60 * 60 * 1000;

export interface Letter extends Pick<Mail, 'to' | 'subject' | 'replyTo' | 'oneClickUrl'> {
  text: string;
  html: string;
  /** Fixed when queued, so that a mail sent again after a crash is recognised as the same. */
  messageId: string;
}

export interface QueuedMail {
  id: string;
  userId?: string;
  letter: Letter;
  expiresAt: Date;
}
