import { advertChanges } from '@/lib/adverts/server/changes';
import type { Feature } from '@/lib/platform/feature';
import { contactEnded } from '@/lib/users/server/contact-ended';
import { openDealIds } from './about-adverts';
import * as calls from './calls';
import { meetDeadline } from './deadlines';
import { loseDealsOf, loseDealsOn } from './losses';
import { Deals } from './model';
import { eraseDealsOf, exportDealsOf } from './own-data';
import { countAwaiting } from './queries';
import { Counterparts, Reviews } from './review-model';

export const dealsFeature: Feature = {
  models: [Deals, Reviews, Counterparts],
  calls: Object.values(calls),
  tasks: [meetDeadline],
  subscriptions: [advertChanges.on(loseDealsOn), contactEnded.on(loseDealsOf)],
  counts: async (userId) => ({ dealsDue: (await countAwaiting(userId)) || undefined }),
  readerState: { deal: openDealIds },
  erase: eraseDealsOf,
  export: exportDealsOf,
};
