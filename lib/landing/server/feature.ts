import type { Feature } from '@/lib/platform/feature';
import { StockedShelves } from './model';
import { recount, recountWhenListsChange } from './recount';

export const landingFeature: Feature = {
  models: [StockedShelves],
  tasks: [recount],
  start: recountWhenListsChange,
};
