import { HOUR_MS } from '@/lib/shared/durations';
import { leftOutOfBackups, type Feature } from '../feature';
import { upkeep } from '../tasks/task';
import { backUpNightly } from './automatic';
import { noteErased } from './erased';
import { Backups } from './records';

/** A backup spans every feature, so it is given the list that it is part of. */
export function backupFeature(allFeatures: () => Feature[]): Feature {
  return {
    models: [Backups],
    notBackedUp: [Backups.collection.name],
    tasks: [
      upkeep('nightly-backup', HOUR_MS, (stopping) =>
        backUpNightly(leftOutOfBackups(allFeatures()), stopping),
      ),
    ],
    async erase(userId, { isExpiry }) {
      // A newcomer in a restored backup may be a member in a later one. If not, they expire again.
      if (!isExpiry) await noteErased(userId);
    },
  };
}
