import type { ClientSession } from 'mongoose';
import { queueMail, type Mail } from '@/lib/platform/mail/outbox';
import { absoluteUrl } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';
import { findUsers } from '@/lib/users/server/queries';
import type { NoticeKind } from '../schema';
import { unsubscribeToken } from './unsubscribe';

/** Those of the members who may be sent this kind of mail now. */
export async function findSubscribers(userIds: string[], kind: NoticeKind): Promise<User[]> {
  const users = await findUsers(userIds);
  return users.filter((user) => user.emailConfirmed && user.notices[kind] && !user.suspended);
}

/** Queues a mail with both ways of stopping its kind. */
export async function queueNotice(
  subscriber: User,
  kind: NoticeKind,
  content: Pick<Mail, 'subject' | 'blocks'>,
  session?: ClientSession,
): Promise<void> {
  const token = await unsubscribeToken(subscriber._id, kind);
  await queueMail(
    {
      ...content,
      to: subscriber.email,
      userId: subscriber._id,
      locale: subscriber.language,
      unsubscribeUrl: absoluteUrl(paths.unsubscribe(token)),
      oneClickUrl: absoluteUrl(`/api/unsubscribe/${token}`),
    },
    session,
  );
}
