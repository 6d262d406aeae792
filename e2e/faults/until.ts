import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 90_000;

/** Waits for `holds` to give something, and says what it was waiting for if that never comes. */
export async function until<Found>(what: string, holds: () => Found | Promise<Found>) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await holds();
    if (found) return found;
    await sleep(25);
  }
  throw new Error(`Gave up waiting until ${what}.`);
}
