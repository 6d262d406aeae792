import {
  changeImportCall,
  decideRowCall,
  discardImportCall,
  getImportCall,
} from '@/lib/imports/server/calls';
import { decideRow } from '@/lib/imports/server/decisions';
import { answerOf, summaryOf } from '@/lib/imports/server/present';
import { changeChoices, discardImport, ownImport, upToDate } from '@/lib/imports/server/previews';
import { route } from '@/lib/web/route';

export const GET = route(getImportCall, async ({ member, params, query, locale }) =>
  answerOf(await upToDate(await ownImport(member._id, params.id)), locale, query.rows),
);

export const PUT = route(changeImportCall, async ({ member, params, body }) =>
  summaryOf(await changeChoices(member._id, params.id, body)),
);

export const PATCH = route(decideRowCall, async ({ member, params, body }) =>
  summaryOf(await decideRow(await ownImport(member._id, params.id), body)),
);

export const DELETE = route(discardImportCall, async ({ member, params }) => {
  await discardImport((await ownImport(member._id, params.id))._id);
  return { message: 'Import discarded.' };
});
