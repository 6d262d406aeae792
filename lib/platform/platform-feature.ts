import { endAbandonedTransactions } from './abandoned-transactions';
import type { Feature } from './feature';
import { healthCall } from './health';
import { Bulletins } from './news/model';
import { eraseNewsOf } from './news/news';
import { Revisions } from './revision';
import { Secrets } from './secret';
import { Throttles } from './throttle';

export const platformFeature: Feature = {
  models: [Revisions, Secrets, Throttles, Bulletins],
  notBackedUp: [Bulletins.collection.name],
  calls: [healthCall],
  jobs: [{ name: 'end abandoned transactions', everyMs: 2000, run: endAbandonedTransactions }],
  erase: eraseNewsOf,
};
