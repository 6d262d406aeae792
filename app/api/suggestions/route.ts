import { suggestCall } from '@/lib/suggestions/server/calls';
import { suggest } from '@/lib/suggestions/server/suggest';
import { route } from '@/lib/web/route';

export const POST = route(suggestCall, ({ member, body }) => suggest(member._id, body));
