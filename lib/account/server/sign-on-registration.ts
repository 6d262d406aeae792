import { lockOwner, storeIdentity } from '@/lib/auth/server/identities';
import { logInAs, requireFreeAddress } from '@/lib/auth/server/sso/arrival';
import type { Newcomer } from '@/lib/auth/server/sso/cookies';
import { admit, requireAdmissible } from '@/lib/joining/server/admission';
import { inTransaction } from '@/lib/platform/database';
import { invalidField } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import type { Account } from '@/lib/users/server/queries';
import { queueConfirmationLink } from './confirmation';

/** Makes an account with no password, and logs it in. Sent again after a lost answer, it logs in. */
export function registerSignedOn(
  { person, invitation }: Newcomer,
  typed: { username: string; email?: string },
  language: Locale,
): Promise<{ user: Account; loginKey: string }> {
  return inTransaction(async (session) => {
    const owner = await lockOwner(person, session);
    if (owner) return { user: owner, loginKey: await logInAs(owner, person, session) };

    const emailConfirmed = person.isEmailVerified;
    const email = emailConfirmed ? person.email : (typed.email ?? person.email);
    if (!email) throw invalidField('email', 'users.errors.emailInvalid');
    // First, so that whoever may not join cannot try addresses to learn who has.
    await requireAdmissible(email, invitation, session);
    await requireFreeAddress(email, session);
    const newcomer = { username: typed.username, email, emailConfirmed, language, invitation };
    const user = await admit(newcomer, session);
    await storeIdentity(user._id, person, { isVouched: emailConfirmed, session });
    if (!emailConfirmed) await queueConfirmationLink(user, session);
    return { user, loginKey: await logInAs(user, person, session) };
  });
}
