import { backlogOf } from '@/lib/platform/backlog';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import * as calls from './calls';
import { QueuedChanges } from './change-model';
import { eraseAdvertsOf } from './commands';
import { Adverts } from './model';
import { toOwnAdvert, withOwners } from './present';
import { rekeyAdverts } from './rekey';
import { extendSitemaps, SitemapStarts } from './sitemap';

export const advertsFeature: Feature = {
  models: [Adverts, QueuedChanges, SitemapStarts],
  calls: Object.values(calls),
  jobs: [
    { name: 'rebuild search keys', everyMs: 60_000, run: untilDone(rekeyAdverts) },
    { name: 'sitemaps', everyMs: 60_000, run: extendSitemaps },
  ],
  backlog: () => backlogOf('adverts', QueuedChanges, '_id'),
  erase: eraseAdvertsOf,
  export: async (ownerId) => ({
    adverts: await withOwners(await Adverts.find({ ownerId }).lean(), toOwnAdvert),
  }),
};
