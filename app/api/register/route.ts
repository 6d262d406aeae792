import { registerCall } from '@/lib/account/server/calls';
import { profileOf } from '@/lib/account/server/profile';
import { translate } from '@/lib/platform/translate';
import { register } from '@/lib/users/server/accounts';
import { route } from '@/lib/web/route';

export const POST = route(registerCall, async ({ body, locale }) => ({
  message: translate('en', 'auth.register.done'),
  user: await profileOf(await register(body, locale)),
}));
