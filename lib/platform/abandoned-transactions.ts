import mongoose from 'mongoose';
import { clientPrefix, database } from './database';
import { log } from './log';

const CHECK_EVERY_MS = 3000;
const IDLE_MICROSECONDS = 500_000;

interface Idler {
  type: 'idleSession' | 'op';
  appName?: string;
  lsid?: { id: unknown };
  transaction?: { timeInactiveMicros: number };
}

/**
 * A killed process leaves its transactions open, and MongoDB keeps their locks for over a minute,
 * in which those members cannot publish or chat. Ending a live one by mistake only makes it retry.
 */
export async function endAbandonedTransactions(): Promise<void> {
  const admin = mongoose.connection.getClient().db('admin');
  const idlers = await admin
    .aggregate<Idler>([
      { $currentOp: { idleSessions: true, idleConnections: true, localOps: true } },
      { $match: { active: false } },
      { $project: { type: 1, appName: 1, lsid: 1, 'transaction.timeInactiveMicros': 1 } },
    ])
    .toArray()
    // Some hosted databases forbid `$currentOp`.
    .catch(() => []);

  // A dead process may still have a write waiting for a lock, but has no idle connection.
  const alive = new Set(idlers.filter(({ type }) => type === 'op').map(({ appName }) => appName));
  const prefix = clientPrefix(database().databaseName);
  const abandoned = idlers.filter(
    ({ appName, transaction }) =>
      appName?.startsWith(prefix) &&
      !alive.has(appName) &&
      Number(transaction?.timeInactiveMicros) > IDLE_MICROSECONDS,
  );
  if (abandoned.length === 0) return;
  await admin.command({ killSessions: abandoned.map(({ lsid }) => ({ id: lsid?.id })) });
  log.info({ count: abandoned.length }, 'Ended transactions that a dead process left open');
}

/** Not a task, because the locks that it frees may be the queue's own. Returns how to stop. */
export function watchForAbandonedTransactions(): () => void {
  const warn = (err: unknown): void => log.warn({ err }, 'Abandoned transactions were not ended');
  const check = (): void => void endAbandonedTransactions().catch(warn);
  const timer = setInterval(check, CHECK_EVERY_MS);
  check();
  return () => clearInterval(timer);
}
