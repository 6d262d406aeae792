import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False on the server and in the first render over its HTML, where the browser's state is unknown. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
