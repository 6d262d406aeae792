import { randomUUID } from 'node:crypto';
import type { ClientSession, mongo } from 'mongoose';
import { afterCommit, database } from '../database';
import { followChanges } from '../follow-changes';
import { log } from '../log';
import { singleton } from '../singleton';
import { forgetCounts, startKeepingCounts, stopKeepingCounts } from './kept-counts';
import { Bulletins, type Bulletin, type News } from './model';

export type { News } from './model';

// News travels together, so that a busy site makes fewer writes than it carries messages.
const BATCH_MS = 40;

const here = singleton('news', () => ({
  processId: randomUUID(),
  listeners: new Set<(news: News) => void>(),
  unsent: [] as News[],
}));

function bulletins(): mongo.Collection<Bulletin> {
  return database().collection(Bulletins.collection.name, { writeConcern: { w: 1 } });
}

function hear(news: News): void {
  forgetCounts(news.userIds);
  for (const listener of here.listeners) listener(news);
}

/** Sends what is waiting to the other processes. If that fails, their counts expire soon anyway. */
export async function passNewsOn(): Promise<void> {
  const news = here.unsent.splice(0);
  if (news.length === 0) return;
  try {
    await bulletins().insertOne({ from: here.processId, news, createdAt: new Date() });
  } catch (error) {
    log.warn({ err: error }, 'News did not reach the other processes');
  }
}

/**
 * Says that something changed for these members: to their open sockets and their counts, in every
 * process. Call it after the write, or with the session of its transaction.
 */
export function tellMembers(
  userIds: string[],
  about: News['about'],
  session?: ClientSession,
): void {
  if (userIds.length === 0) return;
  if (session) return afterCommit(session, () => tellMembers(userIds, about));
  const news = { userIds, about };
  hear(news);
  if (here.unsent.push(news) === 1) setTimeout(() => void passNewsOn(), BATCH_MS);
}

/** Hands `listener` the news of this process and of every other. Returns how to stop. */
export function listenToNews(listener: (news: News) => void): () => Promise<void> {
  here.listeners.add(listener);
  const fromOthers = { operationType: 'insert', 'fullDocument.from': { $ne: here.processId } };
  const stopFollowing = followChanges({
    open: (resuming) => bulletins().watch([{ $match: fromOthers }], resuming),
    onChange(change) {
      if (change.operationType === 'insert') (change.fullDocument as Bulletin).news.forEach(hear);
    },
    onOpen: startKeepingCounts,
    onBreak: stopKeepingCounts,
  });
  return async () => {
    here.listeners.delete(listener);
    await Promise.all([passNewsOn(), stopFollowing()]);
  };
}

export async function eraseNewsOf(userId: string): Promise<void> {
  await passNewsOn();
  await bulletins().deleteMany({ 'news.userIds': userId });
}
