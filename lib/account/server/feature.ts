import type { Feature } from '@/lib/platform/feature';
import * as calls from './calls';
import { Erasures, finishErasures } from './deletion';

export const accountFeature: Feature = {
  models: [Erasures],
  calls: Object.values(calls),
  jobs: [{ name: 'erasures', everyMs: 10_000, run: finishErasures }],
};
