import { followAdverts } from '@/lib/adverts/server/changes';
import { backlogOf } from '@/lib/platform/backlog';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import { advanceImports } from './apply';
import * as calls from './calls';
import { ImportFiles, ImportRows, Imports, Origins } from './model';
import { listImports } from './present';
import { sweepImports } from './previews';

const forgetDeleted = followAdverts({
  name: 'imports',
  wants: ({ kind }) => kind === 'deleted',
  async handle({ advertId }, session) {
    await Origins.deleteOne({ _id: advertId }, { session });
  },
});

export const importsFeature: Feature = {
  models: [Imports, ImportRows, ImportFiles, Origins],
  calls: Object.values(calls),
  jobs: [
    { name: 'apply imports', everyMs: 1000, run: untilDone(advanceImports) },
    { name: 'sweep imports', everyMs: 60_000, run: sweepImports },
    { name: 'forget deleted imports', everyMs: 60_000, run: untilDone(forgetDeleted) },
  ],
  backlog: () => backlogOf('imports', Imports, 'dueAt'),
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
