import { log } from '@/lib/platform/log';

const DEADLINE_MS = 60_000;

const steps: (() => unknown)[] = [];
let stopping = false;

/** Steps run in reverse, so whatever was opened last is closed first. */
export function onShutdown(step: () => unknown): void {
  steps.push(step);
}

export function isShuttingDown(): boolean {
  return stopping;
}

/** Closes everything and ends the process. Only the first call counts. */
export async function shutDown(exitCode: number): Promise<void> {
  if (stopping) return;
  stopping = true;
  setTimeout(() => process.exit(exitCode || 1), DEADLINE_MS);
  while (steps.length > 0) {
    try {
      await steps.pop()?.();
    } catch (error) {
      log.error({ err: error }, 'A shutdown step failed');
    }
  }
  // Writes to a pipe may still be queued.
  process.stdout.write('', () => process.exit(exitCode));
}

/** A second signal is ignored, because npm forwards each one that the terminal already sent. */
export function shutDownOnSignals(exitCode: () => number): void {
  const stop = (): void => void shutDown(exitCode());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  // npx runs us through a shell, which dies of a signal without passing it on.
  if (process.env.npm_lifecycle_script?.includes('rastro')) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && stop(), 250).unref();
  }
}
