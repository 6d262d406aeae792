import { pushKeyCall } from '@/lib/notifications/server/calls';
import { vapidKeys } from '@/lib/notifications/server/push-service';
import { route } from '@/lib/web/route';

export const GET = route(pushKeyCall, async () => ({ key: (await vapidKeys()).publicKey }));
