import { changeTextsCall } from '@/lib/console/server/calls';
import { changeTexts } from '@/lib/console/server/identity';
import { route } from '@/lib/web/route';

export const PUT = route(changeTextsCall, async ({ params, body }) => {
  await changeTexts(params.language, body);
  return { message: 'Saved.' };
});
