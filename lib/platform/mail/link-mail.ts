import type { Locale } from '@/lib/shared/locales';
import { absoluteUrl, settings } from '../settings';
import { translate } from '../translate';
import type { Mail } from './mail';

interface Recipient {
  _id: string;
  email: string;
  username: string;
  language: Locale;
}

interface Link {
  /** The messages that word it. */
  wording: 'auth.resetMail' | 'account.confirmationMail';
  path: string;
  expiresAt: Date;
}

/** A mail that brings a member one link, and is not sent once that has expired. */
export function linkMail(recipient: Recipient, { wording, path, expiresAt }: Link): Mail {
  const { _id: userId, email: to, username, language: locale } = recipient;
  const values = { username, site: settings().SITE_NAME };
  return {
    to,
    userId,
    locale,
    expiresAt,
    subject: translate(locale, `${wording}.subject`, values),
    blocks: [
      translate(locale, `${wording}.intro`, values),
      { action: translate(locale, `${wording}.action`), url: absoluteUrl(path) },
      translate(locale, `${wording}.ignore`),
    ],
  };
}
