import { setImmediate as giveWay } from 'node:timers/promises';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { fieldsOf } from '@/lib/shared/parse';

const MAX_BYTES = 100_000;
// A full-size photo, and room for the fields beside it.
const MAX_UPLOAD_BYTES = 10 * 1024 * 1024 + MAX_BYTES;

/** Stops reading at the limit, whatever `Content-Length` claims, so memory stays bounded. */
async function readBytes(request: Request, isUpload: boolean): Promise<Buffer<ArrayBuffer>> {
  const limit = isUpload ? MAX_UPLOAD_BYTES : MAX_BYTES;
  const tooLarge = isUpload
    ? () => invalidField('image', 'common.errors.imageTooLarge')
    : () => new Refusal('BODY_TOO_LARGE', 'common.errors.bodyTooLarge');
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge();

  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  for (let size = 0; reader;) {
    const { value } = await reader.read().catch(unreadable);
    if (!value) break;
    size += value.length;
    if (size > limit) throw tooLarge();
    chunks.push(value);
    // A fast sender always has more ready, and would otherwise keep other requests waiting.
    if (isUpload) await giveWay();
  }
  return Buffer.concat(chunks);
}

function unreadable(): never {
  throw new Refusal('VALIDATION_ERROR', 'common.errors.bodyUnreadable');
}

/** The fields of a JSON object or a form. No body reads as no fields. */
export async function readBody(request: Request, allowsUpload: boolean): Promise<unknown> {
  const type = request.headers.get('content-type') ?? '';
  const isMultipart = /^multipart\/form-data/i.test(type);
  const bytes = await readBytes(request, allowsUpload && isMultipart);
  if (bytes.length === 0) return {};

  const body = new Response(bytes, { headers: { 'content-type': type } });
  if (isMultipart) await giveWay();
  if (isMultipart || /^application\/x-www-form-urlencoded/i.test(type)) {
    return fieldsOf(await body.formData().catch(unreadable));
  }
  const json: unknown = await body.json().catch(unreadable);
  return json && typeof json === 'object' && !Array.isArray(json) ? json : unreadable();
}
