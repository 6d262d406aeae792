import { Types, type ClientSession, type Model } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import type { Mail } from '@/lib/platform/mail/outbox';
import type { User } from '@/lib/users/schema';
import type { NoticeKind } from '../schema';
import { findSubscribers, queueNotice } from './mail';
import { Digests } from './model';

export const ROWS_IN_A_DIGEST = 10;
const BATCH = 200;

export type Digest = Pick<Mail, 'subject' | 'blocks'>;
export interface Due {
  mailDueAt: { $lte: Date };
}

interface Waiting {
  userId: Types.ObjectId;
  mailDueAt?: Date;
}

interface Series<Stored extends Waiting> {
  kind: NoticeKind;
  everyMs: number;
  /** Holds what waits to be mailed, where `only` matches. */
  model: Model<Stored>;
  only?: object;
  /** The mail about what is due, or nothing if none of it is news any longer. */
  write: (user: User, due: Due, session: ClientSession) => Promise<Digest | undefined>;
}

/**
 * Mail in batches: the first leaves at once, then at most one every `everyMs`. Returns the step for
 * its job, which deals with some members and is false when nothing is due.
 */
export function digestStep<Stored extends Waiting>({
  kind,
  everyMs,
  model: { collection },
  only,
  write,
}: Series<Stored>): () => Promise<boolean> {
  const dueNow = (): Due => ({ ...only, mailDueAt: { $lte: new Date() } });
  const SETTLED = { $unset: { mailDueAt: true } } as const;

  /** One transaction takes what is due, starts the wait and queues the mail, or does none of it. */
  function send(user: User, userId: Types.ObjectId): Promise<void> {
    return inTransaction(async (session) => {
      const due = dueNow();
      const theirs = { userId, ...due };
      const last = await Digests.findOne({ userId, kind }, null, { session }).lean();
      const nextAt = new Date((last?.sentAt.getTime() ?? 0) + everyMs);
      if (nextAt > due.mailDueAt.$lte) {
        await collection.updateMany(theirs, { $set: { mailDueAt: nextAt } }, { session });
        return;
      }
      const digest = await write(user, due, session);
      await collection.updateMany(theirs, SETTLED, { session });
      if (!digest) return;
      await Digests.updateOne({ userId, kind }, { sentAt: new Date() }, { upsert: true, session });
      await queueNotice(user, kind, digest, session);
    });
  }

  return async () => {
    const due = await collection
      .find<Waiting & { _id: Types.ObjectId }>(dueNow(), { projection: { userId: 1 } })
      .limit(BATCH)
      .toArray();
    if (due.length === 0) return false;
    const memberIds = new Map(due.map(({ userId }) => [userId.toString(), userId]));
    for (const subscriber of await findSubscribers([...memberIds.keys()], kind)) {
      await send(subscriber, new Types.ObjectId(subscriber._id));
      memberIds.delete(subscriber._id);
    }
    const unwanted = due.filter(({ userId }) => memberIds.has(userId.toString()));
    await collection.updateMany({ _id: { $in: unwanted.map(({ _id }) => _id) } }, SETTLED);
    return true;
  };
}
