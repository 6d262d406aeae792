import { factsFor } from '@/lib/site/facts';
import { factsCall } from '@/lib/users/server/calls';
import { route } from '@/lib/web/route';

export const GET = route(factsCall, ({ member, query }) => factsFor(member._id, query.ask));
