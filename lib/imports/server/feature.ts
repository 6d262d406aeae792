import type { Feature } from '@/lib/platform/feature';
import { upkeep } from '@/lib/platform/tasks/task';
import { applyImports } from './apply';
import * as calls from './calls';
import { ImportFiles, ImportRows, Imports, Origins } from './model';
import { listImports } from './present';
import { sweepImports } from './previews';

export const importsFeature: Feature = {
  models: [Imports, ImportRows, ImportFiles, Origins],
  calls: Object.values(calls),
  tasks: [applyImports, upkeep('sweep-imports', 10 * 60_000, sweepImports)],
  async erase(ownerId) {
    await Imports.deleteMany({ ownerId });
    await ImportRows.deleteMany({ ownerId });
    await ImportFiles.deleteMany({ ownerId });
    await Origins.deleteMany({ ownerId });
  },
  async export(ownerId) {
    const origins = await Origins.find({ ownerId }).lean();
    return {
      imports: await listImports(ownerId),
      importedAdverts: origins.map(({ _id, ownerId, ...memory }) => ({ advertId: _id, ...memory })),
    };
  },
};
