import { unitsAddedBlindly } from '@/lib/adverts/server/stale-count';
import type { Feature } from '@/lib/platform/feature';
import { upkeep } from '@/lib/platform/tasks/task';
import { contactEnded } from '@/lib/users/server/contact-ended';
import { strikeSalesOfErased } from './for-operator';
import { Sales } from './model';
import { classifySomeSales, eraseSalesOf } from './own-data';
import { listSales, refuseCountBeforeSales } from './queries';

export const salesFeature: Feature = {
  models: [Sales],
  fixesMarket: () => Sales.exists({}),
  tasks: [
    upkeep('classify-sales', 60 * 60_000, async () =>
      (await classifySomeSales()) ? {} : undefined,
    ),
  ],
  subscriptions: [
    unitsAddedBlindly.on(refuseCountBeforeSales),
    contactEnded.on(strikeSalesOfErased),
  ],
  erase: eraseSalesOf,
  export: async (userId) => ({ sales: await listSales(userId) }),
};
