import { renewPhotosCall } from '@/lib/photos/server/calls';
import { renewPhotos } from '@/lib/photos/server/unused';
import { route } from '@/lib/web/route';

export const POST = route(renewPhotosCall, async ({ member, body }) => ({
  gone: await renewPhotos(member._id, body.photoIds),
}));
