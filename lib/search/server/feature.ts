import type { Feature } from '@/lib/platform/feature';
import { rebuildStaleKeys } from './listings';
import { Listings } from './model';

export const searchFeature: Feature = {
  models: [Listings],
  jobs: [{ name: 'rebuild search keys', everyMs: 60_000, run: rebuildStaleKeys }],
};
