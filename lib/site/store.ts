import { accessSync, constants, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { eraseRestored } from '@/lib/account/server/deletion';
import { backUpBeforeUpgrade } from '@/lib/platform/backup/automatic';
import { connectDatabase, disconnectDatabase } from '@/lib/platform/database';
import { claimant, tryLock } from '@/lib/platform/embedded-database/claims';
import {
  lacksEmbeddedDatabase,
  openEmbeddedDatabase,
} from '@/lib/platform/embedded-database/embedded-database';
import { installFeatures, leftOutOfBackups } from '@/lib/platform/feature';
import { showIndexProgress } from '@/lib/platform/index-progress';
import { migrate } from '@/lib/platform/migrations/migrate';
import { loadRules } from '@/lib/platform/rules';
import { settings } from '@/lib/platform/settings';
import { tryToFlushSignals } from '@/lib/platform/signals/signals';
import { OperatorError } from '@/lib/shared/errors';
import { features } from './features';
import { connectOutside, DEFAULT_DATABASE, refuseSystemDatabase } from './outside-database';
import { onShutdown } from './shutdown';

type Report = (line: string) => void;

const OUT_OF_DISK_SPACE = 14031;

function dataFolder(): string {
  const folder = resolve(settings().DATA_DIR);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return realpathSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `The setting DATA_DIR must be a folder that Rastro can write to, and ${folder} is not (${code}).`,
    );
  }
}

const serverLock = (): string => join(dataFolder(), 'server.lock');

/** Keeps other servers, and restores, off the embedded database until this process ends. */
export function reserveDataFolder(): void {
  if (settings().MONGODB_URI) return;
  const lock = serverLock();
  if (!tryLock(lock)) {
    throw new OperatorError(
      `Another Rastro (process ${claimant(lock)}) is using ${dataFolder()}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  onShutdown(() => rmSync(lock, { force: true }));
}

/** Whether connecting would find a database, and not make one. */
export function hasStore(): boolean {
  const { MONGODB_URI, DATA_DIR } = settings();
  return !!MONGODB_URI || !lacksEmbeddedDatabase(DATA_DIR);
}

/** Connects to the outside or the embedded database, changing nothing in it, until shutdown. */
export async function connectStore(report: Report): Promise<void> {
  const { MONGODB_URI } = settings();
  if (MONGODB_URI) {
    await connectOutside(MONGODB_URI);
  } else {
    const isServer = claimant(serverLock()) === process.pid;
    const embedded = await openEmbeddedDatabase(dataFolder(), { report, isServer });
    onShutdown(() => embedded.close());
    await connectDatabase(embedded.uri, DEFAULT_DATABASE);
  }
  onShutdown(disconnectDatabase);
  onShutdown(tryToFlushSignals);
}

async function buildIndexes(report: Report): Promise<void> {
  const stopShowing = showIndexProgress(report);
  try {
    await installFeatures(features);
  } catch (error) {
    const { code, message } = error as Error & { code?: unknown };
    if (code !== OUT_OF_DISK_SPACE) throw error;
    throw new OperatorError(
      `The database's disk is too full to build indexes (${message}). Free some space.`,
    );
  } finally {
    stopShowing();
  }
}

/** Connects, brings the stored format and the indexes up to date, and reads the site's rules. */
export async function openStore(report: Report): Promise<void> {
  await connectStore(report);
  refuseSystemDatabase();
  await migrate(report, { prepare: () => backUpBeforeUpgrade(leftOutOfBackups(features), report) });
  await buildIndexes(report);
  await loadRules();
  await eraseRestored(features);
}

/** For commands. Works whether or not the server runs; the store closes when the command ends. */
export async function withStore<Result>(work: () => Promise<Result>): Promise<Result> {
  await openStore(console.error);
  return work();
}
