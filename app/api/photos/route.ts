import { photoPath } from '@/lib/photos/photo';
import { uploadPhotoCall } from '@/lib/photos/server/calls';
import { storePhoto } from '@/lib/photos/server/photos';
import { absoluteUrl } from '@/lib/platform/settings';
import { route } from '@/lib/web/route';

export const POST = route(uploadPhotoCall, async ({ member, body }) => {
  const photo = await storePhoto(member._id, Buffer.from(await body.image.arrayBuffer()));
  return { ...photo, url: absoluteUrl(photoPath(photo._id)) };
});
