import { confirmAddressCall, sendConfirmationCall } from '@/lib/account/server/calls';
import { confirmAddress, resendConfirmationLink } from '@/lib/account/server/confirmation';
import { route } from '@/lib/web/route';

export const POST = route(sendConfirmationCall, async ({ member }) => {
  if (member.emailConfirmed) return { message: 'Your address is already confirmed.' };
  await resendConfirmationLink(member);
  return { message: 'We have sent you a link to confirm your address.' };
});

export const PUT = route(confirmAddressCall, async ({ body }) => {
  await confirmAddress(body.token);
  return { message: 'Your address is confirmed.' };
});
