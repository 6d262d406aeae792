import { archiveAccount } from '@/lib/account/server/archive';
import { archiveAccountCall } from '@/lib/account/server/calls';
import { features } from '@/lib/site/features';
import { route } from '@/lib/web/route';

export const GET = route(archiveAccountCall, async ({ member, headers }) => {
  headers.set('content-type', 'application/zip');
  headers.set('content-disposition', 'attachment; filename="my-data.zip"');
  return new Response(await archiveAccount(features, member._id), { headers });
});
