import { openUnsubscribeCall, unsubscribeCall } from '@/lib/notifications/server/calls';
import { unsubscribe } from '@/lib/notifications/server/unsubscribe';
import { absoluteUrl } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import { route } from '@/lib/web/route';

export const POST = route(unsubscribeCall, async ({ params }) => {
  await unsubscribe(params.token);
  return { message: 'You will no longer receive these emails.' };
});

// Mail programs without one-click support open this address in a browser.
export const GET = route(openUnsubscribeCall, ({ params, headers }) => {
  headers.set('location', absoluteUrl(paths.unsubscribe(params.token)));
  return { message: 'Confirm on the page that this leads to.' };
});
