import { deleteAccountCall, getProfileCall, updateProfileCall } from '@/lib/account/server/calls';
import { deleteAccount } from '@/lib/account/server/deletion';
import { profileOf, updateProfile } from '@/lib/account/server/profile';
import { loginCookie } from '@/lib/auth/server/tokens';
import { translate } from '@/lib/platform/translate';
import { features } from '@/lib/site/features';
import { route } from '@/lib/web/route';

export const GET = route(getProfileCall, async ({ member }) => ({ user: await profileOf(member) }));

export const PUT = route(updateProfileCall, async ({ member, body, address }) => ({
  message: translate('en', 'account.edit.done'),
  user: await updateProfile(member, body, address),
}));

export const DELETE = route(deleteAccountCall, async ({ member, body, address, headers }) => {
  await deleteAccount(features, member, body.currentPassword, address);
  headers.set('set-cookie', loginCookie(null));
  return { message: 'Account deleted.' };
});
