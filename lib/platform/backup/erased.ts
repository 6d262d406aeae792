import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { log } from '../log';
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

/** The ids noted beside a backup file, or in this site's own folder of backups. */
export function erasedIds(backupPath: string): string[] {
  return [dirname(backupPath), backupFolder() ?? []]
    .flat()
    .map(listIn)
    .flatMap((list) => (existsSync(list) ? readdirSync(list) : []))
    .filter((name) => /^[\da-f]{24}$/.test(name));
}
