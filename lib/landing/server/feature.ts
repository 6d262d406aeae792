import type { Feature } from '@/lib/platform/feature';
import { recountJob } from './recount';
import { RecountSchedule, StockedShelves } from './model';

export const landingFeature: Feature = {
  models: [StockedShelves, RecountSchedule],
  jobs: [recountJob()],
};
