import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { DAY_MS } from '@/lib/shared/durations';
import { OperatorError } from '@/lib/shared/errors';
import { database } from '../database';
import { settings } from '../settings';
import type { BackupKind } from './records';

/** How long the backup made before an upgrade stays. The Privacy page states it. */
export const UPGRADE_BACKUP_DAYS = 30;

const NAME =
  /^(nightly|upgrade)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([\da-f]{12})\.backup(\.\d+\.partial)?$/;

interface BackupFile {
  path: string;
  kind: BackupKind;
  ageMs: number;
  isOwn: boolean;
  isPartial: boolean;
}

/** Where the automatic backups go, unless none are made. */
export function backupFolder(): string | undefined {
  const { BACKUP_DIR, BACKUPS_KEPT, DATA_DIR, MONGODB_URI } = settings();
  if (BACKUPS_KEPT === 0) return undefined;
  if (BACKUP_DIR) return resolve(BACKUP_DIR);
  return MONGODB_URI ? undefined : resolve(DATA_DIR, 'backups');
}

export function createFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
}

/** For the start, when the operator is there to read it. */
export function checkBackupSetting(): void {
  const folder = settings().BACKUP_DIR && backupFolder();
  try {
    if (folder) createFolder(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `The setting BACKUP_DIR must be a folder that Rastro can write to, and ${folder} is not (${code}).`,
    );
  }
}

/**
 * What marks a database's own files. A copy of the database has the same identity, so its place
 * counts too: as seen from the backups, which may move together with it.
 */
function markOf(folder: string, identity: string): string {
  const { DATA_DIR, MONGODB_URI } = settings();
  const place = MONGODB_URI ? database().databaseName : relative(folder, DATA_DIR);
  return createHash('sha256').update(`${identity} ${place}`).digest('hex').slice(0, 12);
}

export function newBackupPath(folder: string, identity: string, kind: BackupKind): string {
  const moment = new Date().toISOString().replace(/:|\.\d+/g, '');
  return join(folder, `${kind}-${moment}-${markOf(folder, identity)}.backup`);
}

/** The automatic backups in `folder`, newest first. */
function listFiles(folder: string, identity: string): BackupFile[] {
  const ownMark = markOf(folder, identity);
  const files = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, kind, hour, minute, second, mark, partial] = NAME.exec(name) ?? [];
    if (!kind) return [];
    return {
      path: join(folder, name),
      kind: kind as BackupKind,
      ageMs: Date.now() - Date.parse(`${hour}:${minute}:${second}Z`),
      isOwn: mark === ownMark,
      isPartial: !!partial,
    };
  });
  return files.sort((a, b) => a.ageMs - b.ageMs);
}

/** Deletes this database's files that have had their time, and what a killed backup left. */
export function rotate(folder: string, identity: string): void {
  // One that a wrong clock dated in the future must not count as the newest for ever.
  const own = listFiles(folder, identity).filter(({ isOwn, ageMs }) => isOwn && ageMs >= 0);
  const whole = (wanted: BackupKind): BackupFile[] =>
    own.filter(({ kind, isPartial }) => kind === wanted && !isPartial);
  const spent = [
    ...own.filter(({ isPartial }) => isPartial),
    ...whole('nightly').slice(settings().BACKUPS_KEPT),
    ...whole('upgrade').filter(({ ageMs }) => ageMs >= UPGRADE_BACKUP_DAYS * DAY_MS),
  ];
  for (const { path } of spent) rmSync(path, { force: true });
}

/** Files of another database that are so old that it cannot be rotating them. */
export function countAbandoned(folder: string, identity: string): number {
  const days = Math.max(UPGRADE_BACKUP_DAYS, settings().BACKUPS_KEPT) + 1;
  return listFiles(folder, identity).filter(({ isOwn, ageMs }) => !isOwn && ageMs > days * DAY_MS)
    .length;
}
