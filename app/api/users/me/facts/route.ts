import { loadReaderState } from '@/lib/site/reader-state';
import { readerStateCall } from '@/lib/users/server/calls';
import { route } from '@/lib/web/route';

export const GET = route(readerStateCall, ({ member, query }) =>
  loadReaderState(member, query.ask),
);
