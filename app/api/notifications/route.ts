import { listNotificationsCall } from '@/lib/notifications/server/calls';
import { listNotifications } from '@/lib/notifications/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(listNotificationsCall, ({ member, query }) =>
  listNotifications(member._id, query, member.language),
);
