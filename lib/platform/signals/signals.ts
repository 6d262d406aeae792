import { randomUUID } from 'node:crypto';
import { log } from '../log';
import { singleton } from '../singleton';
import { serialized } from '../serialized';
import { recordChange } from './changes';
import { signalBatches, type Signal } from './model';

export { EVERYTHING } from './changes';

// Signals travel together, so that a busy site makes fewer writes than it carries messages.
const BATCH_MS = 40;

export const processId = singleton('processId', () => randomUUID());
const listeners = singleton('signalListeners', () => new Set<(signal: Signal) => void>());
const outgoing = singleton('outgoingSignals', () => ({
  signals: [] as Signal[],
  nextWrite: undefined as Promise<void> | undefined,
}));

/** Hands `listener` the signals of this process and of every other. Returns how to stop. */
export function subscribe(listener: (signal: Signal) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Tells this process alone. */
export function dispatch(signal: Signal): void {
  recordChange(signal.subjects);
  for (const listener of listeners) listener(signal);
}

/**
 * Tells this process at once, and the others soon after. Call it after the write that it is about.
 * It is lost if the process dies first, so whoever depends on it also needs an expiry.
 */
export function publish(subjects: string[], data?: unknown): void {
  const signal = data === undefined ? { subjects } : { subjects, data };
  dispatch(signal);
  if (outgoing.signals.push(signal) === 1) setTimeout(() => void tryToFlushSignals(), BATCH_MS);
}

/** Resolves once all that was published so far is stored for the other processes. */
export function flushSignals(): Promise<void> {
  return (outgoing.nextWrite ??= serialized('signals', async () => {
    outgoing.nextWrite = undefined;
    const signals = outgoing.signals.splice(0);
    if (signals.length === 0) return;
    await signalBatches().insertOne({ from: processId, signals, createdAt: new Date() });
  }));
}

export function tryToFlushSignals(): Promise<void> {
  return flushSignals().catch((error: unknown) => {
    log.warn({ err: error }, 'Signals did not reach the other processes');
  });
}
