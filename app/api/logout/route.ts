import { logoutCall } from '@/lib/auth/server/calls';
import { endLogin } from '@/lib/auth/server/logins';
import { loginCookie } from '@/lib/auth/server/tokens';
import { memberOf, route } from '@/lib/web/route';

export const POST = route(logoutCall, async ({ request, headers }) => {
  const member = await memberOf(request);
  if (member) await endLogin(member.loginId);
  headers.set('set-cookie', loginCookie(null));
  return { message: 'Logged out.' };
});
