import { availableParallelism } from 'node:os';
import { settings } from './settings';

export const MEGABYTE = 2 ** 20;

interface MemoryBudget {
  databaseCacheMb: number;
  /** Operations and open transactions that the database can have at once. */
  databaseSessions: number;
  heapGrowthPercent: number;
  pageCacheMb: number;
  photoWorkers: number;
  /** Uploads that wait for a worker. */
  photoQueueMb: number;
  sheetHeapMb: number;
}

const within = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(Math.floor(value), most));

/** How `MEMORY_MB` is shared out. */
export function memoryBudget(
  totalMb = settings().MEMORY_MB,
  cores = availableParallelism(),
): MemoryBudget {
  return {
    // MongoDB's own rule, but for its floor of 256 MB.
    databaseCacheMb: within(128, (totalMb - 1024) / 2, Infinity),
    // MongoDB sets 60 MB aside for 33,000. A process of ours has at most 100 connections.
    databaseSessions: within(2000, totalMb * 2, 33_000),
    // Left alone, V8 lets garbage grow to several times the live heap before collecting it.
    heapGrowthPercent: totalMb < 1536 ? 15 : 40,
    pageCacheMb: within(12, totalMb / 80, 48),
    // One core is left for pages.
    photoWorkers: within(1, Math.min(totalMb / 1024, cores - 1), 3),
    photoQueueMb: within(40, totalMb / 25, 160),
    sheetHeapMb: within(250, totalMb / 4, 500),
  };
}
