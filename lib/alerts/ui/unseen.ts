// The header's count and the Alerts page tell each other what they learn.

const listeners = new Set<(unseen: number) => void>();

export function reportUnseen(unseen: number): void {
  for (const listener of listeners) listener(unseen);
}

/** Returns the function that stops listening. */
export function onUnseen(listener: (unseen: number) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
