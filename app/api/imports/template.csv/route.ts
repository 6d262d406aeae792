import { templateCall } from '@/lib/imports/server/calls';
import { template } from '@/lib/imports/server/downloads';
import { languageOf } from '@/lib/web/error-response';
import { route } from '@/lib/web/route';

export const GET = route(templateCall, ({ member, request }) =>
  template(languageOf(request, member.language)),
);
