import { changeImportCall, discardImportCall, getImportCall } from '@/lib/imports/server/calls';
import { answerOf, summaryOf } from '@/lib/imports/server/present';
import { changeChoices, discardImport, ownImport } from '@/lib/imports/server/previews';
import { route } from '@/lib/web/route';

export const GET = route(getImportCall, async ({ member, params, query, locale }) =>
  answerOf(await ownImport(member._id, params.id), locale, query.rows),
);

export const PUT = route(changeImportCall, async ({ member, params, body }) =>
  summaryOf(await changeChoices(member._id, params.id, body)),
);

export const DELETE = route(discardImportCall, async ({ member, params }) => {
  await discardImport((await ownImport(member._id, params.id))._id);
  return { message: 'Import discarded.' };
});
