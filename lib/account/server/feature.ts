import { backlogOf } from '@/lib/platform/backlog';
import type { Feature } from '@/lib/platform/feature';
import * as calls from './calls';
import { finishErasures } from './deletion';
import { Confirmations, Erasures } from './model';

/** An account spans every feature, so it is given the list that it is part of. */
export function accountFeature(allFeatures: () => Feature[]): Feature {
  return {
    models: [Confirmations, Erasures],
    calls: Object.values(calls),
    jobs: [{ name: 'erasures', everyMs: 10_000, run: () => finishErasures(allFeatures()) }],
    backlog: () => backlogOf('erasures', Erasures, 'startedAt'),
    async erase(userId) {
      await Confirmations.deleteMany({ userId });
    },
  };
}
