import type { ClientSession } from 'mongoose';
import { settings } from '@/lib/platform/settings';
import { secondsToWait } from '@/lib/platform/throttle';
import { Refusal } from '@/lib/shared/errors';
import { confirmedAmong } from '@/lib/users/server/queries';

const ADVERTS_A_DAY = { name: 'unconfirmed-adverts', limit: 100, seconds: 24 * 60 * 60 };

/** Keeps a throwaway account from filling the site. Without a mail server nobody could lift it. */
export async function limitUnconfirmed(
  memberId: string,
  times: number,
  session: ClientSession,
): Promise<void> {
  if (!settings().SMTP_URL || (await confirmedAmong([memberId])).size > 0) return;
  const retryAfterSeconds = await secondsToWait(ADVERTS_A_DAY, memberId, { times, session });
  if (retryAfterSeconds > 0)
    throw new Refusal('TOO_MANY_REQUESTS', 'adverts.errors.confirmToPublishMore', {
      retryAfterSeconds,
    });
}
