import { latestBulkRun, startBulkRun, stopBulkRun } from '@/lib/desk/server/bulk';
import { bulkRunCall, startBulkCall, stopBulkCall } from '@/lib/desk/server/calls';
import { route } from '@/lib/web/route';

export const POST = route(startBulkCall, async ({ member, body }) => ({
  run: await startBulkRun(member._id, body),
}));

export const GET = route(bulkRunCall, async ({ member }) => ({
  run: await latestBulkRun(member._id),
}));

export const DELETE = route(stopBulkCall, async ({ member }) => ({
  run: await stopBulkRun(member._id),
}));
