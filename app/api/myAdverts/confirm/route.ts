import { confirmAvailable } from '@/lib/adverts/server/own';
import { confirmAdvertsCall } from '@/lib/desk/server/calls';
import { route } from '@/lib/web/route';

export const POST = route(confirmAdvertsCall, async ({ member }) => ({
  confirmed: await confirmAvailable(member._id),
}));
