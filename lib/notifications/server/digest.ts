import type { ClientSession } from 'mongoose';
import { queueMail } from '@/lib/platform/mail/outbox';
import { enqueueAll } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { findUser, type Account } from '@/lib/users/server/queries';
import { KINDS, kindsWhere, SETTINGS, type Kind, type Setting } from '../kinds';
import { digestMail } from './digest-mail';
import { Notifications } from './model';
import { pendingFor } from './pending';

const minutesAfter = (time: Date, minutes = 0): Date => new Date(time.getTime() + minutes * 60_000);
const mailTimeOf = (kind: Kind, at: Date): Date => minutesAfter(at, KINDS[kind].mailAfterMinutes);

export function wantsMail(user: Account, setting: Setting): boolean {
  return user.emailConfirmed && user.notices[setting] && !user.suspended;
}

/** After a mail the task waits out the pause, and so holds its key against those that follow. */
export const sendDigest = defineTask<{ userId: string; setting: Setting }>({
  kind: 'digest',
  queue: 'mail',
  async runInTransaction({ userId, setting }, session) {
    const kind = { $in: kindsWhere((channels) => channels.setting === setting) };
    const waiting = { userId, kind, toMail: true } as const;
    const pending = await pendingFor(userId, waiting, session);
    const oldest = pending.at(-1);
    const dueAt = oldest && mailTimeOf(oldest.kind, oldest.createdAt);
    if (dueAt && dueAt > new Date()) return { runAt: dueAt };

    await Notifications.updateMany(waiting, { $unset: { toMail: true } }, { session });
    const user = oldest && (await findUser(userId));
    if (!user || !wantsMail(user, setting)) return;
    await queueMail(await digestMail(user, setting, pending), session);
    return { runAt: minutesAfter(new Date(), SETTINGS[setting].minutesBetweenMails) };
  },
});

export function queueDigests(
  userIds: string[],
  { kind, at, actorId }: { kind: Kind; at: Date; actorId?: string },
  session: ClientSession,
): Promise<void> {
  const { setting } = KINDS[kind];
  const entries = userIds.map((userId) => ({
    payload: { userId, setting },
    key: `${userId}:${setting}`,
    runAt: mailTimeOf(kind, at),
    owner: actorId,
    memberIds: [userId],
  }));
  return enqueueAll(sendDigest, entries, session);
}
