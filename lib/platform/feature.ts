import type { Counts } from '@/lib/shared/counts';
import type { StateLoaders } from '@/lib/shared/reader-state';
import { setSubscriptions, type Subscription } from './hook';
import type { Task } from './tasks/task';

interface Collection {
  createCollection(): Promise<unknown>;
  createIndexes(): Promise<unknown>;
}

export interface ExportedFile {
  /** Its path in the zip. */
  name: string;
  input: Uint8Array;
  lastModified: Date;
}

export interface Erasure {
  /** Nobody asked for it: the account was never confirmed, and has run out. */
  isExpiry?: boolean;
}

/** What a feature gives the site to run. */
export interface Feature {
  models: Collection[];
  /** Names of its collections that stay out of backups, because a restore should not bring them back. */
  notBackedUp?: string[];
  /** What it does inside other features' transactions: `hook.on(handler)`. */
  subscriptions?: Subscription[];
  tasks?: Task[];
  /** What every server process runs for itself, unlike a task. Returns how to stop it. */
  start?: () => () => unknown;
  /** What it adds to the header's poll. Whatever changes it must call `tellMembers`. */
  counts?: (userId: string) => Promise<Partial<Counts>>;
  /** What a shared page shows of it to each member, such as a heart, through `useReaderState`. */
  readerState?: StateLoaders;
  /** Told of each page that a person is sent, since a cached page runs no code of its own. */
  onPageView?: (path: string, memberId?: string) => void;
  /** Whether it holds a price or a place, which another country or currency would falsify. See `keepMarket`. */
  fixesMarket?: () => Promise<unknown>;
  /** Removes what it holds about a member. Runs again after a crash, so it must be repeatable. */
  erase?: (userId: string, erasure: Erasure) => Promise<void>;
  /** What it holds about a member, as named sections of their download. */
  export?: (userId: string) => Promise<Record<string, unknown>>;
  /** The member's files, for the zip of their download. Each is read only when it is asked for. */
  exportFiles?: (userId: string) => AsyncIterable<ExportedFile>;
}

export function tasksOf(features: Feature[]): Task[] {
  return features.flatMap(({ tasks = [] }) => tasks);
}

export function leftOutOfBackups(features: Feature[]): string[] {
  return features.flatMap(({ notBackedUp = [] }) => notBackedUp);
}

/** Activates their subscriptions, and creates their collections and indexes. */
export async function installFeatures(features: Feature[]): Promise<void> {
  setSubscriptions(features.flatMap((feature) => feature.subscriptions ?? []));
  await Promise.all(
    features
      .flatMap((feature) => feature.models)
      .map(async (model) => {
        await model.createCollection();
        await model.createIndexes();
      }),
  );
}
