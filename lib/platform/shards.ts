import { setTimeout as sleep } from 'node:timers/promises';
import { database } from './database';

const PROBE_MS = 1000;
const RETRY_MS = 250;

let isSharded: boolean | undefined;

async function probe(): Promise<boolean> {
  isSharded ??= (await database().command({ hello: 1 })).msg === 'isdbgrid';
  // mongos answers a ping by itself, but asks every shard for this.
  if (isSharded) await database().command({ dbStats: 1, maxTimeMS: PROBE_MS });
  return true;
}

/**
 * Resolves once every shard answers, and at once if there are none. mongos stays up when a shard is
 * down, and keeps the requests that need it waiting, so only asking reveals the outage in time.
 */
export async function allShardsAnswer(): Promise<void> {
  while (!(await probe().catch(() => false))) await sleep(RETRY_MS, undefined, { ref: false });
}
