import type { Feature } from '@/lib/platform/feature';
import { findUser } from '@/lib/users/server/queries';
import * as calls from './calls';
import { eraseNotificationsOf } from './commands';
import { Notifications } from './model';
import { countUnseen, exportNotifications } from './queries';

export const notificationsFeature: Feature = {
  models: [Notifications],
  calls: Object.values(calls),
  counts: async (userId) => ({ unseenNotifications: (await countUnseen(userId)) || undefined }),
  erase: eraseNotificationsOf,
  async export(userId) {
    const user = await findUser(userId);
    return { notifications: await exportNotifications(userId, user?.language ?? 'en') };
  },
};
