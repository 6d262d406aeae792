import { Refusal } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { readFile } from './files';
import { Photos } from './model';

const notFound = (): Refusal => new Refusal('NOT_FOUND', 'common.errors.notFound');

/** Answers `/photos/{photoId}/{fileName}`. A copy never changes, so it is cached for good. */
export async function servePhoto(
  photoId: string,
  fileName: string,
  ifNoneMatch: string | null,
): Promise<Response> {
  if (!objectId.safeParse(photoId).success) throw notFound();
  const photo = await Photos.findOne({ _id: photoId, state: 'ready', hidden: { $ne: true } })
    .select('files')
    .lean();
  const file = photo?.files.find(({ variant }) => `${variant}.webp` === fileName);
  if (!file) throw notFound();

  const headers = {
    'Cache-Control': 'public, max-age=31536000, immutable',
    ETag: `"${file.fileId.toString()}"`,
    'X-Content-Type-Options': 'nosniff',
    // Other clients of the API show these on their own origins.
    'Cross-Origin-Resource-Policy': 'cross-origin',
  };
  if (ifNoneMatch?.includes(headers.ETag)) return new Response(null, { status: 304, headers });

  const bytes = await readFile(file.fileId);
  if (!bytes) throw notFound();
  return new Response(new Uint8Array(bytes), {
    headers: { ...headers, 'Content-Type': 'image/webp', 'Content-Length': String(bytes.length) },
  });
}
