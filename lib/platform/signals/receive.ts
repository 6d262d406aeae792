import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { mongo } from 'mongoose';
import { database, isDatabaseAway } from '../database';
import { log } from '../log';
import { allShardsAnswer } from '../shards';
import { singleton } from '../singleton';
import { CAPPED_BYTES, insertBlankBatch, signalBatches } from './model';
import { dispatch, EVERYTHING, processId } from './signals';

/** The database answers a read when it has signals, or after this long. */
const WAIT_MS = 400;
const MAX_LAG_MS = 1000;
const RETRY_MS = 250;

const receiver = singleton('signalReceiver', () => ({
  /** Every signal that was stored before this moment has been dispatched. */
  caughtUpAt: -Infinity,
  lastId: undefined as mongo.ObjectId | undefined,
  events: new EventEmitter().setMaxListeners(0),
}));

/** Whether every signal older than a second has arrived. Never where none are received. */
export function areSignalsCurrent(): boolean {
  return performance.now() - receiver.caughtUpAt < MAX_LAG_MS;
}

/** Resolves when the database next answers a read of signals, with some or none, and all its shards are up. */
export async function nextHeartbeat(): Promise<void> {
  await Promise.all([once(receiver.events, 'heartbeat'), allShardsAnswer()]);
}

/** Only a capped collection with something in it can be tailed, and an insert makes a plain one. */
async function prepare(): Promise<void> {
  await insertBlankBatch();
  if (await signalBatches().isCapped()) return;
  await database().command({ convertToCapped: signalBatches().collectionName, size: CAPPED_BYTES });
}

async function tail(stopping: AbortSignal): Promise<void> {
  const tailing = { tailable: true, awaitData: true, maxAwaitTimeMS: WAIT_MS, batchSize: 1e6 };
  const fromOthers = { from: { $ne: processId } };
  const cursor = signalBatches().find(fromOthers, { ...tailing, signal: stopping });
  for (let isFirst = true; !cursor.closed; isFirst = false) {
    const began = performance.now();
    const first = await cursor.tryNext();
    const batches = first ? [first, ...cursor.readBufferedDocuments()] : [];
    // A new cursor starts at the oldest batch, and the one that it was to follow may be gone.
    const seen = batches.findIndex(({ _id }) => _id.equals(receiver.lastId));
    if (isFirst) dispatch({ subjects: [EVERYTHING] });
    for (const { _id, signals } of batches.slice(seen + 1)) {
      receiver.lastId = _id;
      signals.forEach(dispatch);
    }
    receiver.caughtUpAt = first ? began : Math.min(began + WAIT_MS, performance.now());
    receiver.events.emit('heartbeat');
  }
}

/** Receives the other processes' signals, through outages too. Returns how to stop. */
export function receiveSignals(): () => void {
  const controller = new AbortController();
  const { signal: stopping } = controller;

  function report(error: unknown): void {
    const level = stopping.aborted || isDatabaseAway(error) ? 'debug' : 'warn';
    log[level]({ err: error }, 'Signals could not be read');
  }

  async function keepTailing(): Promise<void> {
    while (!stopping.aborted) {
      // A database that refuses writes can still be read.
      await prepare().catch(report);
      await tail(stopping).catch(report);
      await sleep(RETRY_MS, undefined, { signal: stopping }).catch(() => undefined);
    }
  }

  void keepTailing();
  return () => {
    controller.abort();
    receiver.caughtUpAt = -Infinity;
  };
}
