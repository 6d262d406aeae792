import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import { announceAdverts } from './announce';
import { OF_READER } from '@/lib/shared/reader-state';
import * as calls from './calls';
import { eraseAlertsOf } from './commands';
import { sendDigests } from './digests';
import { Alerts, Searches, WantedAnchors } from './model';
import { countUnseen } from './queries';
import { listSearches } from './searches';
import { anchorChangedWanted } from './wanted-anchors';

export const alertsFeature: Feature = {
  models: [Searches, WantedAnchors, Alerts],
  calls: Object.values(calls),
  jobs: [
    { name: 'anchor Wanted adverts', everyMs: 1000, run: untilDone(anchorChangedWanted) },
    { name: 'announce adverts', everyMs: 1000, run: untilDone(announceAdverts) },
    { name: 'send digests', everyMs: 2000, run: untilDone(sendDigests) },
  ],
  counts: async (userId) => ({ unseenAlerts: (await countUnseen(userId)) || undefined }),
  readerState: {
    savedSearches: async (userId) =>
      new Map([[OF_READER, (await listSearches(userId)).map(({ query }) => query)]]),
  },
  erase: eraseAlertsOf,
  async export(userId) {
    const alerts = await Alerts.find({ userId }).sort({ advertId: -1 }).lean();
    return {
      searches: await listSearches(userId),
      alerts: alerts.map(({ advertId, unseen, createdAt }) => ({
        advertId: advertId.toString(),
        seen: !unseen,
        createdAt,
      })),
    };
  },
};
