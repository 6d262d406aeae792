import { consequencesCall } from '@/lib/deals/server/calls';
import { actionOf, previewOf } from '@/lib/deals/server/previews';
import { route } from '@/lib/web/route';

export const POST = route(consequencesCall, async ({ member, body, locale }) =>
  previewOf(await actionOf(member._id, body), locale, member._id),
);
