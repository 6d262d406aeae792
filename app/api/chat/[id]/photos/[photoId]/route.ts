import { requireMembership } from '@/lib/chat/server/access';
import { readChatPhotoCall } from '@/lib/chat/server/calls';
import { servePrivatePhoto } from '@/lib/photos/server/private';
import { route } from '@/lib/web/route';

export const GET = route(readChatPhotoCall, async ({ member, params, query }) => {
  await requireMembership(member._id, params.id);
  return servePrivatePhoto(member._id, params.id, params.photoId, query.variant ?? 'full');
});
