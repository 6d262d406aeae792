import { pickupCalendar } from '@/lib/deals/server/calendar';
import { pickupCalendarCall } from '@/lib/deals/server/calls';
import { requireDeal } from '@/lib/deals/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(pickupCalendarCall, async ({ member, params, locale, headers }) => {
  const calendar = pickupCalendar(await requireDeal(member._id, params.id), locale);
  headers.set('content-type', 'text/calendar; charset=utf-8');
  headers.set('content-disposition', 'attachment; filename="pickup.ics"');
  return new Response(calendar, { headers });
});
