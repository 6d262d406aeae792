import type { ClientSession } from 'mongoose';
import { advertChanges, type AdvertChange } from '@/lib/adverts/server/changes';
import type { Feature } from '@/lib/platform/feature';
import { upkeep } from '@/lib/platform/tasks/task';
import { applyImports } from './apply';
import * as calls from './calls';
import { ImportFiles, ImportRows, Imports, Origins } from './model';
import { listImports } from './present';
import { sweepImports } from './previews';

async function forgetDeleted(changes: AdvertChange[], session: ClientSession): Promise<void> {
  const ids = changes.flatMap(({ advertId, after }) => (after ? [] : advertId));
  if (ids.length > 0) await Origins.deleteMany({ _id: { $in: ids } }, { session });
}

export const importsFeature: Feature = {
  models: [Imports, ImportRows, ImportFiles, Origins],
  calls: Object.values(calls),
  tasks: [applyImports, upkeep('sweep-imports', 10 * 60_000, sweepImports)],
  subscriptions: [advertChanges.on(forgetDeleted)],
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
      importedAdverts: origins.map(({ _id, handle, photos }) => ({
        advertId: _id,
        handle,
        photos,
      })),
    };
  },
};
