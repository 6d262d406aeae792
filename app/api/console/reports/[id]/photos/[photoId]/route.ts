import { reportedPhotoCall } from '@/lib/console/server/calls';
import { serveReportedPhoto } from '@/lib/safety/server/reported-photos';
import { route } from '@/lib/web/route';

export const GET = route(reportedPhotoCall, ({ params }) =>
  serveReportedPhoto(params.id, params.photoId),
);
