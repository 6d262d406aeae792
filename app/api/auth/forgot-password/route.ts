import { forgotPasswordCall } from '@/lib/auth/server/calls';
import { mailResetLink } from '@/lib/auth/server/password-reset';
import { translate } from '@/lib/platform/translate';
import { route } from '@/lib/web/route';

export const POST = route(forgotPasswordCall, async ({ body }) => {
  await mailResetLink(body.email);
  return { message: translate('en', 'auth.forgot.sent') };
});
