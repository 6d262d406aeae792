import { exportStockCall } from '@/lib/imports/server/calls';
import { exportStock } from '@/lib/imports/server/downloads';
import { languageOf } from '@/lib/web/error-response';
import { route } from '@/lib/web/route';

export const GET = route(exportStockCall, ({ member, query, request }) =>
  exportStock(member._id, languageOf(request, member.language), query.worded),
);
