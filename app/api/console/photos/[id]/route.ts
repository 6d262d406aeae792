import { inspectPhotoCall } from '@/lib/console/server/calls';
import { serveAdvertPhoto } from '@/lib/photos/server/for-operator';
import { route } from '@/lib/web/route';

export const GET = route(inspectPhotoCall, ({ params, query }) =>
  serveAdvertPhoto(params.id, query.variant),
);
