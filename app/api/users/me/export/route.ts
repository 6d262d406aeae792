import { exportAccountCall } from '@/lib/account/server/calls';
import { exportAccount } from '@/lib/account/server/export';
import { features } from '@/lib/site/features';
import { route } from '@/lib/web/route';

export const GET = route(exportAccountCall, ({ member, headers }) => {
  headers.set('content-disposition', 'attachment; filename="my-data.json"');
  return exportAccount(features, member._id);
});
