import { listNotificationsCall } from '@/lib/notifications/server/calls';
import { listNotifications } from '@/lib/notifications/server/queries';
import { languageOf } from '@/lib/web/error-response';
import { route } from '@/lib/web/route';

export const GET = route(listNotificationsCall, ({ member, query, request }) =>
  listNotifications(member._id, query, languageOf(request, member.language)),
);
