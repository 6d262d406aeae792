import { removeLogoCall, setLogoCall } from '@/lib/console/server/calls';
import { removeLogo, setLogo } from '@/lib/console/server/logo';
import { route } from '@/lib/web/route';

export const POST = route(setLogoCall, async ({ body }) => {
  await setLogo(body.image);
  return { message: 'Logo saved.' };
});

export const DELETE = route(removeLogoCall, async () => {
  await removeLogo();
  return { message: 'Logo removed.' };
});
