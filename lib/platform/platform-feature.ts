import { endAbandonedTransactions } from './abandoned-transactions';
import type { Feature } from './feature';
import { healthCall } from './health';
import { Revisions } from './revision';
import { Secrets } from './secret';
import { Throttles } from './throttle';

export const platformFeature: Feature = {
  models: [Revisions, Secrets, Throttles],
  calls: [healthCall],
  jobs: [{ name: 'end abandoned transactions', everyMs: 2000, run: endAbandonedTransactions }],
};
