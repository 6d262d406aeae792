import { consequencesCall } from '@/lib/console/server/calls';
import { previewDecision } from '@/lib/console/server/decide';
import { route } from '@/lib/web/route';

export const POST = route(consequencesCall, ({ body, locale }) => previewDecision(body, locale));
