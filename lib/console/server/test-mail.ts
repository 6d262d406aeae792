import { isRehearsal } from '@/lib/platform/backup/rehearsal';
import { sender } from '@/lib/platform/mail/transport';
import { trySending } from '@/lib/platform/mail/trial';
import { absoluteUrl, settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { Refusal } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import { paths } from '@/lib/shared/paths';
import { codesOf } from './checks';
import { SetupMarks } from './model';

const MARK = { _id: 'mail' } as const;

/** A test says nothing of another server, login or sender. The password is left out of what is stored. */
function currentRoute(): string | undefined {
  const { SMTP_URL } = settings();
  if (!SMTP_URL) return undefined;
  const { protocol, host, username } = new URL(SMTP_URL);
  return JSON.stringify([protocol, host, username, sender()]);
}

export async function sendTestMail(to: string, locale: Locale): Promise<void> {
  const route = currentRoute();
  if (!route) throw new Refusal('CONFLICT', 'setup.errors.noServer');
  if (await isRehearsal()) throw new Refusal('CONFLICT', 'setup.errors.rehearsal');
  const site = settings().SITE_NAME;
  const failure = await trySending({
    to,
    locale,
    isConfirmed: true,
    subject: translate(locale, 'setup.letter.subject', { site }),
    blocks: [
      translate(locale, 'setup.letter.text'),
      { action: translate(locale, 'setup.letter.open', { site }), url: absoluteUrl(paths.home) },
    ],
  });
  if (!failure) {
    await SetupMarks.updateOne(MARK, { at: new Date(), route }, { upsert: true });
    return;
  }
  await SetupMarks.deleteOne(MARK);
  const isAboutRecipient = failure.command === 'RCPT TO';
  const cause = failure.code === 'EAUTH' ? 'login' : failure.responseCode ? 'refused' : 'server';
  throw new Refusal('CONFLICT', `setup.errors.${isAboutRecipient ? 'recipient' : cause}`, {
    values: { error: codesOf(failure) },
  });
}

/** When the server now in use took the last test message, if it did. */
export async function mailTestedAt(): Promise<Date | undefined> {
  const mark = await SetupMarks.findOne(MARK).lean();
  return mark && mark.route === currentRoute() ? mark.at : undefined;
}
