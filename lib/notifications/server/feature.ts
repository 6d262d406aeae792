import { backlogOf } from '@/lib/platform/backlog';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import { findUser } from '@/lib/users/server/queries';
import * as calls from './calls';
import { eraseNotificationsOf } from './commands';
import { Digests, Notifications } from './model';
import { mailDeals, mailFavorites } from './notification-mail';
import { deliverPushes } from './push-delivery';
import { Pushes, Subscriptions } from './push-model';
import { countUnseen, exportNotifications } from './queries';
import { ringMembers } from './ring';
import { erasePushesOf, exportSubscriptions, sweepSubscriptions } from './subscriptions';

export const notificationsFeature: Feature = {
  models: [Notifications, Digests, Subscriptions, Pushes],
  calls: Object.values(calls),
  jobs: [
    { name: 'ring members', everyMs: 1000, run: untilDone(ringMembers) },
    { name: 'deliver pushes', everyMs: 1000, run: deliverPushes },
    { name: 'sweep push subscriptions', everyMs: 10 * 60_000, run: sweepSubscriptions },
    { name: 'send digests of favorites', everyMs: 2000, run: untilDone(mailFavorites) },
    { name: 'send digests of deals', everyMs: 2000, run: untilDone(mailDeals) },
  ],
  backlog: () => backlogOf('pushes', Pushes, 'dueAt'),
  counts: async (userId) => ({ unseenNotifications: (await countUnseen(userId)) || undefined }),
  async erase(userId) {
    await eraseNotificationsOf(userId);
    await erasePushesOf(userId);
  },
  async export(userId) {
    const user = await findUser(userId);
    return {
      notifications: await exportNotifications(userId, user?.language ?? 'en'),
      pushSubscriptions: await exportSubscriptions(userId),
    };
  },
};
