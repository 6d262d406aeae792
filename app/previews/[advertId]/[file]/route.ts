import { findAdvert } from '@/lib/adverts/server/queries';
import { previewPicture } from '@/lib/landing/server/preview';
import { toLocale } from '@/lib/shared/locales';

/** Only the language in the file's name is read, so an old address shows the advert as it is now. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ advertId: string; file: string }> },
): Promise<Response> {
  const { advertId, file } = await params;
  const locale = toLocale(file);
  const advert = locale && (await findAdvert(advertId));
  if (!advert) return new Response('There is no such picture.', { status: 404 });
  return new Response(new Uint8Array(await previewPicture(advert, locale)), {
    headers: {
      'content-type': 'image/jpeg',
      'cache-control': 'public, max-age=3600',
      'cross-origin-resource-policy': 'cross-origin',
    },
  });
}
