import { consoleCookie, leaveConsole } from '@/lib/console/server/access';
import { leaveCall } from '@/lib/console/server/calls';
import { route } from '@/lib/web/route';

export const POST = route(leaveCall, async ({ request, headers }) => {
  await leaveConsole(request.headers.get('cookie'));
  headers.set('set-cookie', consoleCookie(null));
  return { message: 'The console is closed.' };
});
