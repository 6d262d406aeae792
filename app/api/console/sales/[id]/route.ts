import { strikeSaleCall } from '@/lib/sales/server/calls';
import { setSaleStruck } from '@/lib/sales/server/for-operator';
import { route } from '@/lib/web/route';

export const PUT = route(strikeSaleCall, async ({ params, body }) => {
  await setSaleStruck(params.id, body.struck);
  return { message: body.struck ? 'The sale is left out.' : 'The sale counts.' };
});
