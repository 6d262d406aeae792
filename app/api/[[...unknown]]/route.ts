import { Refusal } from '@/lib/shared/errors';
import { errorResponse } from '@/lib/web/error-response';

function unknown(request: Request): Response {
  return errorResponse(new Refusal('NOT_FOUND', 'common.errors.notFound'), request);
}

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
