import { listAlertsCall } from '@/lib/alerts/server/calls';
import { listAlerts } from '@/lib/alerts/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(listAlertsCall, ({ member, query }) => listAlerts(member._id, query));
