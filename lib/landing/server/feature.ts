import type { Feature } from '@/lib/platform/feature';
import { censusJob } from './census';
import { CensusTurns, StockedShelves } from './model';

export const landingFeature: Feature = {
  models: [StockedShelves, CensusTurns],
  jobs: [censusJob()],
};
