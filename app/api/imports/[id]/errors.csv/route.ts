import { wrongRowsCall } from '@/lib/imports/server/calls';
import { wrongRows } from '@/lib/imports/server/downloads';
import { ownImport } from '@/lib/imports/server/previews';
import { languageOf } from '@/lib/web/error-response';
import { route } from '@/lib/web/route';

export const GET = route(wrongRowsCall, async ({ member, params, request }) =>
  wrongRows(await ownImport(member._id, params.id), languageOf(request, member.language)),
);
