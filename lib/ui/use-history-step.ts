import { useEffect, type RefObject } from 'react';

const isOnStep = (): boolean => !!(history.state as { overlay?: true } | null)?.overlay;

/** Gives a dialog that looks like a page of its own a step in the history, so that Back closes it. */
export function useHistoryStep(ref: RefObject<HTMLDialogElement | null>): void {
  useEffect(() => {
    const dialog = ref.current;
    const listening = new AbortController();
    const { signal } = listening;
    if (!isOnStep()) history.pushState({ overlay: true }, '');
    addEventListener('popstate', () => dialog?.close(), { signal });
    // Captured, to come before the handler that unmounts the dialog.
    dialog?.addEventListener('close', () => isOnStep() && history.back(), {
      signal,
      capture: true,
    });
    return () => listening.abort();
  }, [ref]);
}
