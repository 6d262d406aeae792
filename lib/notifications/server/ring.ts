import { Types, type ClientSession } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';
import { SETTING_OF, type Payload } from '../schema';
import { BY_MEMBER, Notifications } from './model';
import { findPushable, queuePush } from './push';
import { shownTo } from './queries';
import { worded, type Worded } from './wording';

/** What arrives this close together makes one push. */
const GATHER_MS = 2000;
/** A seller's alerts are one run, with one push, until they stop for this long. */
const RUN_ENDS_MS = 2 * 60_000;
const BATCH = 500;

function payloadOf({ language }: User, latest: Worded, count: number): Payload {
  const isAlone = count === 1;
  return {
    title: isAlone
      ? translate(language, `notifications.kinds.${latest.kind}`)
      : translate(language, 'notifications.several', { count }),
    body: latest.text,
    url: absoluteUrl(isAlone ? latest.path : paths.notifications),
    tag: isAlone ? latest.subject : 'several',
  };
}

/** The sellers whose run of alerts the member has already had a push for. */
async function sellersInRun(userId: string, session: ClientSession): Promise<string[]> {
  const since = Types.ObjectId.createFromTime(Math.floor((Date.now() - RUN_ENDS_MS) / 1000));
  const filter = { userId, _id: { $gt: since }, kind: 'alert', pushed: true } as const;
  return (await Notifications.distinct('actorId', filter, { session })).map(String);
}

/** One transaction takes all that waits for a member and queues their push, or does neither. */
function ring(user: User): Promise<void> {
  const userId = user._id;
  return inTransaction(async (session) => {
    const waiting = { userId, pushDueAt: { $exists: true } };
    const stored = await Notifications.find({ ...(await shownTo(userId)), ...waiting })
      .sort({ _id: -1 })
      .hint(BY_MEMBER)
      .session(session)
      .lean();
    const wanted = stored.filter(({ kind }) => user.pushes[SETTING_OF[kind]]);
    const inRun = await sellersInRun(userId, session);
    const fresh = wanted.filter(
      ({ kind, actorId }) => kind !== 'alert' || !inRun.includes(String(actorId)),
    );
    const _id = { $in: wanted.map((one) => one._id) };
    await Notifications.updateMany({ _id }, { pushed: true }, { session });
    await Notifications.updateMany(waiting, { $unset: { pushDueAt: true } }, { session });

    const [latest] = await worded(fresh.slice(0, 1), user.language);
    if (!latest) return;
    const between = { userId, actorId: latest.actorId?.toString() };
    await queuePush(between, payloadOf(user, latest, fresh.length), session);
  });
}

/** Turns one batch of new notifications into pushes. False when there were none. */
export async function ringMembers(): Promise<boolean> {
  const due = await Notifications.find(
    { pushDueAt: { $lte: new Date(Date.now() - GATHER_MS) } },
    { userId: 1 },
  )
    .limit(BATCH)
    .lean();
  if (due.length === 0) return false;
  const pushable = await findPushable(due.map(({ userId }) => userId.toString()));
  const rest = due.filter(({ userId }) => !pushable.has(userId.toString())).map(({ _id }) => _id);
  await Notifications.updateMany({ _id: { $in: rest } }, { $unset: { pushDueAt: true } });
  for (const user of pushable.values()) await ring(user);
  return true;
}
