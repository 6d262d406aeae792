import { wantedIndexes } from '@/lib/adverts/server/announcements';
import type { Feature } from '@/lib/platform/feature';
import { announceAdverts } from './announce';
import * as calls from './calls';
import { sendChatNotices } from './chat-notices';
import { eraseAlertsOf } from './commands';
import { sendDigests } from './digests';
import { Alerts, Confirmations, Digests, Searches } from './model';
import { paced } from './pacing';
import { listSearches } from './searches';
import { anchorNewWanted } from './wanted';

export const alertsFeature: Feature = {
  models: [Searches, Alerts, Digests, Confirmations, wantedIndexes],
  calls: Object.values(calls),
  jobs: [
    { name: 'anchor Wanted adverts', everyMs: 1000, run: paced(anchorNewWanted) },
    { name: 'announce adverts', everyMs: 1000, run: paced(announceAdverts) },
    { name: 'send digests', everyMs: 2000, run: paced(sendDigests) },
    { name: 'send chat notices', everyMs: 5000, run: sendChatNotices },
  ],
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
