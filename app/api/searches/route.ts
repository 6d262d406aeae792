import { listSearchesCall, saveSearchCall } from '@/lib/alerts/server/calls';
import { listSearches, saveSearch } from '@/lib/alerts/server/searches';
import { route } from '@/lib/web/route';

export const GET = route(listSearchesCall, async ({ member }) => ({
  results: await listSearches(member._id),
}));

export const POST = route(saveSearchCall, ({ member, body }) => saveSearch(member._id, body.query));
