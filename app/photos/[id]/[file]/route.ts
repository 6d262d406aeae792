import { servePhoto } from '@/lib/photos/server/serve';
import { errorResponse } from '@/lib/web/error-response';

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string; file: string }> },
): Promise<Response> {
  const { id, file } = await params;
  return servePhoto(id, file, request.headers.get('if-none-match')).catch((error: unknown) =>
    errorResponse(error, request),
  );
}
