import { endAbandonedTransactions } from './abandoned-transactions';
import { Backups } from './backup/last-backup';
import { AGE_OUT_EVERY_MS, ageOutOplog } from './embedded-database/oplog';
import type { Feature } from './feature';
import { healthCall } from './health';
import { Bulletins } from './news/model';
import { eraseNewsOf } from './news/news';
import { Revisions } from './revision';
import { Secrets } from './secret';
import { Throttles } from './throttle';

export const platformFeature: Feature = {
  models: [Revisions, Secrets, Throttles, Bulletins, Backups],
  notBackedUp: [Bulletins.collection.name, Backups.collection.name],
  calls: [healthCall],
  jobs: [
    { name: 'end abandoned transactions', everyMs: 2000, run: endAbandonedTransactions },
    { name: 'age out the oplog', everyMs: AGE_OUT_EVERY_MS, run: ageOutOplog },
  ],
  erase: eraseNewsOf,
};
