import { Backups } from './backup/last-backup';
import { AGE_OUT_EVERY_MS, ageOutOplog } from './embedded-database/oplog';
import type { Feature } from './feature';
import { healthCall } from './health';
import { Secrets } from './secret';
import { deleteOldSignals, eraseSignalsOf } from './signals/delete';
import { SignalBatches } from './signals/model';
import { Throttles } from './throttle';

export const platformFeature: Feature = {
  models: [Secrets, Throttles, SignalBatches, Backups],
  notBackedUp: [SignalBatches.collection.name, Backups.collection.name],
  calls: [healthCall],
  jobs: [
    { name: 'delete old signals', everyMs: 60_000, run: deleteOldSignals },
    { name: 'age out the oplog', everyMs: AGE_OUT_EVERY_MS, run: ageOutOplog },
  ],
  erase: eraseSignalsOf,
};
