import { addressedTo } from '@/lib/platform/mail/link-mail';
import type { Mail } from '@/lib/platform/mail/mail';
import { absoluteUrl, settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';

// Once the address has changed, a reset link would go to whoever changed it.
const REMEDIES = { password: paths.forgotPassword, email: paths.contact, both: paths.contact };

/**
 * Tells a member of a change that someone else may have made. `user` has the address from before
 * it. The new one is not named, since the old one may be a stranger's, typed by mistake.
 */
export function changeMail(user: User, changed: keyof typeof REMEDIES): Mail {
  const { greeting, ...address } = addressedTo(user);
  const { locale } = address;
  const values = { site: settings().SITE_NAME, changed };
  return {
    ...address,
    subject: translate(locale, 'auth.changeMail.subject', values),
    blocks: [
      greeting,
      translate(locale, 'auth.changeMail.intro', values),
      translate(locale, 'auth.changeMail.advice', values),
      {
        action: translate(locale, 'auth.changeMail.action', values),
        url: absoluteUrl(REMEDIES[changed]),
      },
    ],
  };
}
