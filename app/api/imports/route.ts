import { previewImportCall } from '@/lib/imports/server/calls';
import { answerOf } from '@/lib/imports/server/present';
import { previewImport } from '@/lib/imports/server/previews';
import { spooledUpload, UPLOAD_LIMIT } from '@/lib/imports/server/upload';
import { parseOrRefuse } from '@/lib/shared/parse';
import { withLargeForm } from '@/lib/web/large-form';
import { route } from '@/lib/web/route';

export const POST = route(previewImportCall, async ({ member, query, request, locale }) => {
  const stored = await withLargeForm(request, { ...UPLOAD_LIMIT, sender: member._id }, (fields) =>
    previewImport(member._id, parseOrRefuse(spooledUpload, fields)),
  );
  return answerOf(stored, locale, query.rows);
});
