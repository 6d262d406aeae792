import type { Feature } from '@/lib/platform/feature';
import { upkeep } from '@/lib/platform/tasks/task';
import { HOUR_MS } from '@/lib/shared/durations';
import { erasureTask } from './deletion';
import { eraseUnconfirmed } from './expiry';
import { Confirmations } from './model';

/** An account spans every feature, so it is given the list that it is part of. */
export function accountFeature(allFeatures: () => Feature[]): Feature {
  return {
    models: [Confirmations],
    tasks: [
      erasureTask(allFeatures),
      upkeep('erase-unconfirmed', 6 * HOUR_MS, () => eraseUnconfirmed(allFeatures())),
    ],
    async erase(userId) {
      await Confirmations.deleteMany({ userId });
    },
  };
}
