import type { RequestListener } from 'node:http';

/** What every request passes through on its way to Next. */
export function createFront(
  handle: RequestListener,
  options: { dev: boolean },
): { listener: RequestListener; close(): Promise<void> } {
  void options;
  return { listener: handle, close: () => Promise.resolve() };
}
