import type { Feature } from '@/lib/platform/feature';
import { marketChanges } from '@/lib/platform/rules';
import { upkeep } from '@/lib/platform/tasks/task';
import { applyImports } from './apply';
import { ImportFiles, ImportRows, Imports, Origins, Revisions } from './model';
import { listImports } from './present';
import { sweepImports } from './previews';
import { endSales } from './sale-ends';

export const importsFeature: Feature = {
  models: [Imports, ImportRows, ImportFiles, Origins, Revisions],
  fixesMarket: () => Imports.exists({ state: 'running' }),
  subscriptions: [
    marketChanges.on(async (_, session) => {
      // Without a revision, each is planned again.
      await Imports.updateMany({ state: 'preview' }, { $unset: { revision: 1 } }, { session });
    }),
  ],
  tasks: [applyImports, endSales, upkeep('sweep-imports', 10 * 60_000, sweepImports)],
  async erase(ownerId) {
    await Imports.deleteMany({ ownerId });
    await Imports.updateMany({ helperId: ownerId }, { $unset: { helperId: true } });
    await ImportRows.deleteMany({ ownerId });
    await ImportFiles.deleteMany({ ownerId });
    await Origins.deleteMany({ ownerId });
    await Revisions.deleteOne({ _id: ownerId });
  },
  async export(ownerId) {
    const origins = await Origins.find({ ownerId }).lean();
    return {
      imports: await listImports(ownerId),
      importedAdverts: origins.map(({ _id, ownerId, ...memory }) => ({ advertId: _id, ...memory })),
    };
  },
};
