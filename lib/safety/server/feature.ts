import type { Feature } from '@/lib/platform/feature';
import { Blocks } from './block-model';
import { eraseBlocksOf, listBlocked } from './blocks';
import * as calls from './calls';

export const safetyFeature: Feature = {
  models: [Blocks],
  calls: Object.values(calls),
  erase: eraseBlocksOf,
  export: async (userId) => ({ blocks: await listBlocked(userId) }),
};
