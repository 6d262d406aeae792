import { backupFolder, countAbandoned } from './folder';
import { findAutomatic, type BackupFailure } from './records';

export interface AutomaticStatus {
  folder: string;
  /** Of the latest attempt. */
  failure?: BackupFailure;
  /** How many old files another database has left in the folder. */
  abandoned: number;
}

/** Nothing if no automatic backups are made. */
export async function readAutomaticStatus(): Promise<AutomaticStatus | undefined> {
  const folder = backupFolder();
  if (!folder) return undefined;
  const { identity = '', failure } = (await findAutomatic()) ?? {};
  try {
    return { folder, failure, abandoned: countAbandoned(folder, identity) };
  } catch (error) {
    const unreadable = {
      kind: 'nightly',
      at: new Date(),
      error: (error as Error).message,
    } as const;
    return { folder, failure: unreadable, abandoned: 0 };
  }
}
