import { Types, type ClientSession } from 'mongoose';
import { absoluteUrl } from '@/lib/platform/settings';
import { enqueueAll } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { paths } from '@/lib/shared/paths';
import { findUser } from '@/lib/users/server/queries';
import { KINDS, SETTINGS, type BellKind, type Kind } from '../kinds';
import type { Payload } from '../schema';
import { Notifications, type StoredNotification } from './model';
import { pendingFor } from './pending';
import { queueDelivery } from './push-delivery';
import { worded, type Worded } from './wording';

/** What arrives this close together makes one push. */
const GATHER_MS = 2000;
/** A seller's alerts are one run, with one push, until they stop for this long. */
const RUN_ENDS_MS = 2 * 60_000;

function payloadOf(latest: Worded, count: number, locale: Locale): Payload {
  const { kind, text, quote, path, subject } = latest;
  if (count > 1) {
    const title = translate(locale, 'notifications.several', { count });
    return { title, body: text, url: absoluteUrl(paths.notifications), tag: 'several' };
  }
  const [title, body] = KINDS[kind].bell
    ? [translate(locale, `notifications.kinds.${kind as BellKind}`), text]
    : [text, quote ?? translate(locale, 'notifications.unquoted')];
  return { title, body, url: absoluteUrl(path), tag: subject };
}

/** The sellers whose latest alerts have been dealt with a moment ago. */
async function sellersInRun(userId: string, session: ClientSession): Promise<Set<string>> {
  const since = Types.ObjectId.createFromTime(Math.floor((Date.now() - RUN_ENDS_MS) / 1000));
  const filter = { userId, _id: { $gt: since }, kind: 'alert', toPush: { $ne: true } } as const;
  const alerts = await Notifications.find(filter, { actorId: 1 }, { session }).lean();
  return new Set(alerts.map(({ actorId }) => String(actorId)));
}

/** Turns all that waits for a member into as few pushes as `KINDS` allows. */
export const composePushes = defineTask<{ userId: string }>({
  kind: 'compose-pushes',
  queue: 'pushes',
  async runInTransaction({ userId }, session) {
    const waiting = { userId, toPush: true } as const;
    const pending = await pendingFor(userId, waiting, session);
    const inRun = await sellersInRun(userId, session);
    await Notifications.updateMany(waiting, { $unset: { toPush: true } }, { session });
    const user = await findUser(userId);
    if (!user) return;

    const wanted = pending.filter(
      ({ kind, actorId }) =>
        user.pushes[KINDS[kind].setting] && (kind !== 'alert' || !inRun.has(String(actorId))),
    );
    const isAlone = ({ kind }: StoredNotification): boolean => KINDS[kind].push === 'alone';
    const gathered = wanted.filter((one) => !isAlone(one));
    for (const group of [gathered, ...wanted.filter(isAlone).map((one) => [one])]) {
      const [latest] = await worded(group.slice(0, 1), user.language);
      if (!latest) continue;
      const payload = payloadOf(latest, group.length, user.language);
      const isUrgent = group.some(({ kind }) => SETTINGS[KINDS[kind].setting].isUrgent);
      const actorId = latest.actorId?.toString();
      await queueDelivery({ userId, actorId, payload, isUrgent }, session);
    }
  },
});

export function queuePushes(
  userIds: string[],
  { kind, at, actorId }: { kind: Kind; at: Date; actorId?: string },
  session: ClientSession,
): Promise<void> {
  const runAt = new Date((KINDS[kind].push === 'alone' ? at.getTime() : Date.now()) + GATHER_MS);
  const entries = userIds.map((userId) => ({
    payload: { userId },
    key: userId,
    runAt,
    owner: actorId,
    memberIds: [userId],
  }));
  return enqueueAll(composePushes, entries, session);
}
