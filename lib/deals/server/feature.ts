import { advertChanges } from '@/lib/adverts/server/changes';
import { backlogOf } from '@/lib/platform/backlog';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import { contactEnded } from '@/lib/users/server/contact-ended';
import { openDealIds } from './about-adverts';
import * as calls from './calls';
import { attendToDueDeals } from './chores';
import { loseDealsOf, loseDealsOn } from './losses';
import { Deals } from './model';
import { eraseDealsOf, exportDealsOf } from './own-data';
import { countAwaiting } from './queries';
import { Counterparts, Reviews } from './review-model';

export const dealsFeature: Feature = {
  models: [Deals, Reviews, Counterparts],
  calls: Object.values(calls),
  subscriptions: [advertChanges.on(loseDealsOn), contactEnded.on(loseDealsOf)],
  jobs: [{ name: 'deal deadlines', everyMs: 2000, run: untilDone(attendToDueDeals) }],
  backlog: () => backlogOf('deals', Deals, 'dueAt'),
  counts: async (userId) => ({ dealsDue: (await countAwaiting(userId)) || undefined }),
  readerState: { deal: openDealIds },
  erase: eraseDealsOf,
  export: exportDealsOf,
};
