import type { ClientSession } from 'mongoose';
import { singleton } from './singleton';

type Watcher<Event> = (event: Event, session: ClientSession) => Promise<void>;

interface Hook<Event> {
  /** Watchers are named, because `lib` is loaded twice and each must run once. */
  watch: (name: string, watcher: Watcher<Event>) => void;
  run: Watcher<Event>;
}

/** Lets a later feature act in an earlier one's transaction, when a second's delay would be wrong. */
export function defineHook<Event>(name: string): Hook<Event> {
  const watchers = singleton(`hook ${name}`, () => new Map<string, Watcher<Event>>());
  return {
    watch: (watcherName, watcher) => void watchers.set(watcherName, watcher),
    async run(event, session) {
      for (const watcher of watchers.values()) await watcher(event, session);
    },
  };
}
