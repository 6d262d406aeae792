import { findReportable } from '@/lib/deals/server/for-operator';
import { reportCall } from '@/lib/safety/server/calls';
import { fileReport } from '@/lib/safety/server/reports';
import { memberOf, route } from '@/lib/web/route';

export const POST = route(reportCall, async ({ body, locale, request }) => {
  const userId = (await memberOf(request))?._id;
  const _id = await fileReport(body, { locale, userId }, findReportable);
  return { _id, message: 'Report received.' };
});
