import { setTimeout as sleep } from 'node:timers/promises';
import type { mongo } from 'mongoose';
import { isDatabaseAway } from './database';
import { log } from './log';

const RETRY_MS = 500;
/** InvalidResumeToken, ChangeStreamFatalError and ChangeStreamHistoryLost. */
const CANNOT_RESUME: unknown[] = [260, 280, 286];

interface Follower {
  open: (options: mongo.ChangeStreamOptions) => mongo.ChangeStream;
  onChange: (change: mongo.ChangeStreamDocument) => unknown;
  /** Runs each time the stream has opened, to make up for whatever it may have missed. */
  onOpen?: () => unknown;
  /** Runs each time it has ended, whether it broke or was stopped. */
  onBreak?: () => void;
}

/** Keeps a change stream open through outages, resuming where it broke. Returns how to stop it. */
export function followChanges({ open, onChange, onOpen, onBreak }: Follower): () => Promise<void> {
  let stream: mongo.ChangeStream | undefined;
  let startAfter: unknown;
  let stopped = false;

  async function follow(changes: mongo.ChangeStream): Promise<void> {
    let isNew = true;
    do {
      const change = await changes.tryNext();
      startAfter = changes.resumeToken ?? startAfter;
      if (change) await onChange(change);
      if (isNew) await onOpen?.();
      isNew = false;
    } while (!changes.closed);
  }

  const close = async (): Promise<void> => stream?.close().catch(() => undefined);

  async function keepFollowing(): Promise<void> {
    while (!stopped) {
      try {
        stream = open(startAfter ? { startAfter } : {});
        await follow(stream);
      } catch (error) {
        if (CANNOT_RESUME.includes((error as { code?: unknown }).code)) startAfter = undefined;
        const level = stopped || isDatabaseAway(error) ? 'debug' : 'warn';
        log[level]({ err: error }, 'A change stream broke');
      }
      onBreak?.();
      await close();
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }

  void keepFollowing();
  return () => {
    stopped = true;
    return close();
  };
}
