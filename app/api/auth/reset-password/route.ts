import { resetPasswordCall } from '@/lib/auth/server/calls';
import { resetPassword } from '@/lib/auth/server/password-reset';
import { route } from '@/lib/web/route';

export const POST = route(resetPasswordCall, async ({ body }) => {
  await resetPassword(body.token, body.password);
  return { message: 'Password reset successfully.' };
});
