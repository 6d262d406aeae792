import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { OperatorError } from '@/lib/shared/errors';
import { log } from '../log';
import type { Header } from './entries';
import { backupFolder, createFolder } from './folder';
import { isRehearsal } from './rehearsal';

// A backup cannot know who leaves after it. So each erased member's id names an empty file beside
// the backups, where it outlives the database and is copied off the machine with them.

const listIn = (folder: string): string => join(folder, 'erased');

export async function noteErased(userId: string): Promise<void> {
  const folder = backupFolder();
  // Whoever is erased from a rehearsal is still a member of the real site.
  if (!folder || (await isRehearsal())) return;
  try {
    createFolder(listIn(folder));
    writeFileSync(join(listIn(folder), userId), '');
  } catch (err) {
    log.error({ err }, 'An erasure could not be noted beside the backups');
  }
}

function namesIn(list: string): string[] {
  try {
    return existsSync(list) ? readdirSync(list) : [];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `${list} lists the erased accounts, and must be a folder that you can read (${code}).`,
    );
  }
}

/** The ids noted beside a backup file, or in the folder of backups of its site or of this one. */
export function erasedIds(backupPath: string, { folder }: Header): string[] {
  return [dirname(backupPath), folder ?? [], backupFolder() ?? []]
    .flat()
    .map(listIn)
    .flatMap(namesIn)
    .filter((name) => /^[\da-f]{24}$/.test(name));
}
