import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { checkReplaceable, writeBackupFile } from '@/lib/platform/backup/backup-file';
import type { OnProgress } from '@/lib/platform/backup/entries';
import { noteBackup } from '@/lib/platform/backup/records';
import { restoreBackup, verifyBackup } from '@/lib/platform/backup/restore';
import { noSite, readSnapshot } from '@/lib/platform/backup/snapshot';
import { database } from '@/lib/platform/database';
import { leftOutOfBackups } from '@/lib/platform/feature';
import { loadRules } from '@/lib/platform/rules';
import { formatMinute } from '@/lib/shared/dates';
import { OperatorError } from '@/lib/shared/errors';
import { features } from '@/lib/site/features';
import { connectStore, hasStore, reserveDataFolder } from '@/lib/site/store';
import { askYesOrNo, isAtTerminal } from './ask';

const PROGRESS_EVERY_MS = 2000;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

function progress(activity: string, totalBytes: number): OnProgress {
  console.log(`${activity} ${megabytes(totalBytes)}...`);
  let shownAt = Date.now();
  return (bytes) => {
    if (Date.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = Date.now();
    console.log(`  ${Math.min(99, Math.floor((100 * bytes) / totalBytes))}%, ${megabytes(bytes)}`);
  };
}

function checkAccess(path: string, mode: number, problem: string): void {
  try {
    accessSync(path, mode);
  } catch (error) {
    throw new OperatorError(`${problem} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

async function backup(file: string): Promise<void> {
  const folder = dirname(file);
  checkAccess(`${folder}/`, constants.W_OK, `${folder} must be a folder that you can write to`);
  await checkReplaceable(file);
  if (!hasStore()) throw noSite();
  // No migration, so that a backup taken before an upgrade holds the data as it was.
  await connectStore(console.log);
  const { dataSize } = await database().stats();
  const snapshot = readSnapshot(leftOutOfBackups(features));
  const size = await writeBackupFile(file, snapshot, progress('Saving', Number(dataSize)));
  console.log(`Saved ${file} (${megabytes(size)}).`);
  // A database user who may only read can still make a backup.
  await noteBackup({ at: new Date(), bytes: size }).catch((error: Error) => {
    console.error(`"rastro status" will not know of this backup (${error.message}).`);
  });
}

/** A copy has the real members' addresses, and only the operator knows what it is for. */
async function askIfRehearsal(): Promise<boolean> {
  const isReal = await askYesOrNo(
    'Is this to be the real site? If not, it will send members no mail or pushes. [y/n]',
  );
  if (isReal === undefined) throw new OperatorError('Answer y or n. Nothing was changed.');
  return !isReal;
}

async function restore(file: string, options: { rehearsal?: true; yes?: true }): Promise<void> {
  checkAccess(file, constants.R_OK, `${file} must be a file that you can read`);
  const source = statSync(file);
  // A pipe is refused, because the backup is read twice.
  if (!source.isFile()) throw new OperatorError(`${file} must be a file made by "rastro backup".`);

  const isRehearsal =
    options.rehearsal ?? (!options.yes && isAtTerminal() && (await askIfRehearsal()));
  const header = await verifyBackup(file, progress('Checking', source.size));
  reserveDataFolder();
  await connectStore(console.log);
  const erased = await restoreBackup(file, {
    header,
    isRehearsal,
    contentCollections: ['users', 'adverts'],
    onProgress: progress('Restoring', source.size),
  });
  await noteBackup({ at: header.createdAt, bytes: source.size });
  await loadRules();
  console.log(`Restored the site as it was at ${formatMinute(header.createdAt)}.`);
  if (erased.length > 0)
    console.log(`Accounts deleted since then, which the start erases again: ${erased.join(', ')}.`);
  if (isRehearsal) console.log('This is a rehearsal, which sends no mail or pushes.');
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .argument('<file>', 'where to write it; an earlier backup there is replaced')
    .description('save the whole site, photos included, also while it runs')
    .action(backup);
  program
    .command('restore')
    .argument('<file>', 'a file made by "rastro backup"')
    .description('load a backup into an empty database; the site must be stopped')
    .option('--rehearsal', 'make a copy to try, which sends no mail or pushes')
    .option('--yes', 'make the real site, without asking at a terminal')
    .action(restore);
}
