import { countPendingAdverts } from '@/lib/adverts/server/pending';
import { lastBackup } from '@/lib/platform/backup/records';
import { isRehearsal } from '@/lib/platform/backup/rehearsal';
import { readAutomaticStatus, type AutomaticStatus } from '@/lib/platform/backup/status';
import { database } from '@/lib/platform/database';
import { tasksOf, type Feature } from '@/lib/platform/feature';
import { lastMailFailure, openMailFailure, type NotedFailure } from '@/lib/platform/mail/status';
import { tryMailServer } from '@/lib/platform/mail/trial';
import { settings } from '@/lib/platform/settings';
import { backlogsOf, type Backlog } from '@/lib/platform/tasks/backlog';

/** The figures behind `rastro status` and the console's overview. */
export interface Vitals {
  queues: Backlog[];
  waitingAdverts: number;
  mail: {
    hasServer: boolean;
    isRehearsal: boolean;
    /** Missing unless the server was tried just now. */
    trial?: { failure?: Omit<NotedFailure, 'at'> };
    lastFailure?: NotedFailure;
    /** Of a mail that is still waiting, or that no mail has got past since. */
    openFailure?: NotedFailure;
  };
  /** The database's disk. Some hosted databases do not report it. */
  disk: { dataBytes: number; freeBytes?: number; totalBytes?: number };
  backup: Awaited<ReturnType<typeof lastBackup>>;
  /** Missing when the site makes none. */
  automaticBackups?: AutomaticStatus;
}

async function readDisk(): Promise<Vitals['disk']> {
  const stats: Partial<Record<string, number>> = await database().stats();
  const { storageSize = 0, indexSize = 0, fsUsedSize = 0, fsTotalSize } = stats;
  return {
    dataBytes: storageSize + indexSize,
    ...(fsTotalSize && { freeBytes: fsTotalSize - fsUsedSize, totalBytes: fsTotalSize }),
  };
}

/** `triesMail` logs in to the mail server, which is too slow for a page when that is down. */
export async function readVitals(features: Feature[], { triesMail = false } = {}): Promise<Vitals> {
  const { SMTP_URL } = settings();
  const [queues, lastFailure, openFailure, disk, backup, automaticBackups] = await Promise.all([
    backlogsOf(tasksOf(features)),
    lastMailFailure(),
    openMailFailure(),
    readDisk(),
    lastBackup(),
    readAutomaticStatus(),
  ]);
  const trial = triesMail && SMTP_URL ? { failure: await tryMailServer(SMTP_URL) } : undefined;
  return {
    queues,
    waitingAdverts: await countPendingAdverts(),
    mail: {
      hasServer: !!SMTP_URL,
      isRehearsal: await isRehearsal(),
      trial,
      lastFailure,
      openFailure,
    },
    disk,
    backup,
    automaticBackups,
  };
}
