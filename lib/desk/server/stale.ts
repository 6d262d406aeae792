import type { ClientSession } from 'mongoose';
import { editAdvert } from '@/lib/adverts/server/edit';
import { findUnchanged } from '@/lib/adverts/server/own';
import { notify } from '@/lib/notifications/server/notify';
import { inTransaction } from '@/lib/platform/database';
import { settings } from '@/lib/platform/settings';
import { DAY_MS } from '@/lib/shared/durations';
import { paths } from '@/lib/shared/paths';
import { memberIdsAfter } from '@/lib/users/server/queries';
import type { Again } from '@/lib/platform/tasks/task';
import { STALE_AFTER_DAYS } from '../terms';
import { StaleReminders } from './model';

const MEMBERS_PER_BATCH = 50;
const PAUSES_PER_TRANSACTION = 50;

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

export const staleSince = (): Date => daysAgo(STALE_AFTER_DAYS);

function tell(
  ownerId: string,
  what: 'stale' | 'paused',
  { count, subject }: { count: number; subject: string },
  session: ClientSession,
): Promise<void> {
  const path = `${paths.myAdverts}?${what === 'stale' ? 'stale=true' : 'status=paused'}`;
  const days = what === 'stale' ? STALE_AFTER_DAYS : (settings().PAUSE_AFTER_DAYS ?? 0);
  const sentence = { key: `desk.notifications.${what}`, values: { count, days } } as const;
  return notify([ownerId], { kind: 'still-for-sale', subject, sentence, path }, session);
}

/** Asks once for all of a member's adverts, and at most once in `STALE_AFTER_DAYS`. */
function ask(ownerId: string, count: number): Promise<void> {
  return inTransaction(async (session) => {
    const lately = { _id: ownerId, askedAt: { $gt: staleSince() } };
    if (await StaleReminders.exists(lately).session(session)) return;
    await StaleReminders.updateOne(
      { _id: ownerId },
      { askedAt: new Date() },
      { upsert: true, session },
    );
    await tell(ownerId, 'stale', { count, subject: 'stale' }, session);
  });
}

async function pause(ownerId: string, unchangedSince: Date): Promise<void> {
  // Each run has its own notification, since a later one leaves it true.
  const subject = `paused:${unchangedSince.toISOString()}`;
  for (let paused = 0, isDone = false; !isDone;) {
    const count = await inTransaction(async (session) => {
      // Read again in the transaction, since the owner may have just answered.
      const adverts = (await findUnchanged([ownerId], unchangedSince, session)).slice(
        0,
        PAUSES_PER_TRANSACTION,
      );
      for (const { _id } of adverts) await editAdvert(ownerId, _id, { paused: true }, session);
      if (adverts.length > 0)
        await tell(ownerId, 'paused', { count: paused + adverts.length, subject }, session);
      return adverts.length;
    });
    paused += count;
    isDone = count < PAUSES_PER_TRANSACTION;
  }
}

async function countsByOwner(
  ownerIds: string[],
  unchangedSince: Date,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { ownerId } of await findUnchanged(ownerIds, unchangedSince)) {
    counts.set(ownerId, (counts.get(ownerId) ?? 0) + 1);
  }
  return counts;
}

/** Goes through every member. Harmless to repeat. */
export async function chaseStaleAdverts(stopping?: AbortSignal): Promise<Again | void> {
  const { PAUSE_AFTER_DAYS } = settings();
  let ids = await memberIdsAfter(undefined, MEMBERS_PER_BATCH);
  for (
    ;
    ids.length > 0 && !stopping?.aborted;
    ids = await memberIdsAfter(ids.at(-1), MEMBERS_PER_BATCH)
  ) {
    if (PAUSE_AFTER_DAYS) {
      const limit = daysAgo(PAUSE_AFTER_DAYS);
      for (const ownerId of (await countsByOwner(ids, limit)).keys()) await pause(ownerId, limit);
    }
    for (const [ownerId, count] of await countsByOwner(ids, staleSince()))
      await ask(ownerId, count);
  }
  if (ids.length > 0) return {};
}
