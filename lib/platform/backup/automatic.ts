import { existsSync, statfsSync } from 'node:fs';
import { DAY_MS } from '@/lib/shared/durations';
import { OperatorError } from '@/lib/shared/errors';
import { addDays, momentAt, wallClock } from '@/lib/shared/dates';
import { database } from '../database';
import { log } from '../log';
import { CURRENT_FORMAT } from '../migrations/migrate';
import type { Again } from '../tasks/task';
import { writeBackupFile } from './backup-file';
import type { Entry } from './entries';
import { backupFolder, createFolder, newBackupPath, rotate } from './folder';
import {
  ensureAutomatic,
  noteAutomatic,
  noteBackup,
  type BackupFailure,
  type BackupKind,
} from './records';
import { readSnapshot } from './snapshot';

/** What a backup leaves free. MongoDB builds no index with under 500 MB. */
export const LEAST_FREE_BYTES = 1e9;

const NIGHTLY_HOUR = 3;

interface Attempt {
  kind: BackupKind;
  folder: string;
  identity: string;
  entries: AsyncIterable<Entry>;
  stopping?: AbortSignal;
}

function freeBytesIn(folder: string): number {
  // A full disk may have had no room for the folder itself.
  if (!existsSync(folder)) return 0;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Returns the new file, or why there is none. */
async function attempt(job: Attempt): Promise<{ path?: string; failure?: BackupFailure }> {
  const { kind, folder, identity, entries, stopping } = job;
  const at = new Date();
  const neededBytes = Number((await database().stats()).dataSize) + LEAST_FREE_BYTES;
  const checkRoom = (bytes: number): void => {
    if (freeBytesIn(folder) < bytes) throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
  };
  try {
    createFolder(folder);
    rotate(folder, identity);
    checkRoom(neededBytes);
    const path = newBackupPath(folder, identity, kind);
    const bytes = await writeBackupFile(path, entries, () => {
      stopping?.throwIfAborted();
      // Others write to the disk too.
      checkRoom(LEAST_FREE_BYTES);
    });
    await noteBackup({ at, bytes });
    return { path };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'ENOSPC' ? { neededBytes, freeBytes: freeBytesIn(folder) } : { error: message };
    return { failure: { kind, at, ...cause } };
  }
}

function isDue(nightlyAt: Date): boolean {
  const { day, minutes } = wallClock(Date.now());
  const night = momentAt(minutes < NIGHTLY_HOUR * 60 ? addDays(day, -1) : day, NIGHTLY_HOUR * 60);
  // The second is for a clock that was wrong, and has been put back.
  return nightlyAt < night || nightlyAt.getTime() > Date.now() + DAY_MS;
}

/**
 * Makes the night's backup unless it has been made, so one that was missed or failed is made up
 * for. Only one process may run it at a time.
 */
export async function backUpNightly(
  without: string[],
  stopping: AbortSignal,
): Promise<Again | void> {
  const folder = backupFolder();
  if (!folder) return;
  const { identity, nightlyAt } = await ensureAutomatic();
  if (isDue(nightlyAt)) {
    const entries = readSnapshot(without);
    const { path, failure } = await attempt({
      kind: 'nightly',
      folder,
      identity,
      entries,
      stopping,
    });
    if (failure && stopping.aborted) return {};
    await noteAutomatic(failure ? { failure } : { nightlyAt: new Date() });
    if (failure) return log.error({ failure }, 'The nightly backup was not made');
    log.info({ path }, 'Made the nightly backup');
  }
  rotate(folder, identity);
}

/** For the process that is about to migrate. Only a want of room lets it go on without a backup. */
export async function backUpBeforeUpgrade(
  without: string[],
  report: (line: string) => void,
): Promise<void> {
  const folder = backupFolder();
  if (!folder) return;
  const { identity, upgrade } = await ensureAutomatic();
  // The same upgrade, going on after a kill or with its next format, has changed the data already.
  if (upgrade?.toFormat === CURRENT_FORMAT && Date.now() - upgrade.at.getTime() < DAY_MS) return;

  report('Backing up the data before its upgrade...');
  const entries = readSnapshot(without, { isMigrator: true });
  const { path, failure } = await attempt({ kind: 'upgrade', folder, identity, entries });
  if (failure && 'error' in failure) {
    throw new OperatorError(
      `The backup before the upgrade failed (${failure.error}). Correct BACKUP_DIR, or make your own backup and set BACKUPS_KEPT=0.`,
    );
  }
  const done = { upgrade: { toFormat: CURRENT_FORMAT, at: new Date() } };
  await noteAutomatic(failure ? { ...done, failure } : done);
  report(path ? `Saved ${path}.` : `Skipped the backup, which would fill the disk of ${folder}.`);
}
