import { decideCall } from '@/lib/console/server/calls';
import { decide } from '@/lib/console/server/decide';
import { route } from '@/lib/web/route';

export const POST = route(decideCall, async ({ body }) => ({
  _id: (await decide(body))._id.toString(),
  message: 'Decided.',
}));
