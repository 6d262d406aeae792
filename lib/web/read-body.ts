import { buffer } from 'node:stream/consumers';
import { invalidField, isRefusal, Refusal } from '@/lib/shared/errors';
import { fieldsOf } from '@/lib/shared/parse';
import { readMultipart, type Chunks } from './multipart';
import { spool } from './spool';

const MAX_BYTES = 100_000;
const MAX_SILENCE_MS = 60_000;

export interface BodyLimit {
  maxBytes: number;
  tooLarge: () => Refusal;
}

const PLAIN: BodyLimit = {
  maxBytes: MAX_BYTES,
  tooLarge: () => new Refusal('BODY_TOO_LARGE', 'common.errors.bodyTooLarge'),
};

/** A full-size photo, and room for the fields beside it. */
const WITH_PHOTO: BodyLimit = {
  maxBytes: 10 * 1024 * 1024 + MAX_BYTES,
  tooLarge: () => invalidField('image', 'common.errors.imageTooLarge'),
};

export function unreadable(error?: unknown): never {
  throw isRefusal(error) ? error : new Refusal('VALIDATION_ERROR', 'common.errors.bodyUnreadable');
}

function nextChunk(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): Promise<Uint8Array | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Refusal('VALIDATION_ERROR', 'limits.errors.stalled'));
    const timer = setTimeout(giveUp, MAX_SILENCE_MS);
    void reader
      .read()
      .then(({ value }) => resolve(value), reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Stops reading at the limit, whatever `Content-Length` claims. */
export async function* chunksOf(
  request: Request,
  { maxBytes, tooLarge }: BodyLimit,
): AsyncGenerator<Uint8Array> {
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const reader = request.body?.getReader();
  for (let size = 0; reader;) {
    const chunk = await nextChunk(reader).catch(unreadable);
    if (!chunk) return;
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    yield chunk;
  }
}

/**
 * The fields of a JSON object or a form. No body reads as no fields. `uploader` names the member
 * when the body may hold a photo.
 */
export async function readBody(request: Request, uploader?: string): Promise<unknown> {
  const type = request.headers.get('content-type') ?? '';
  const isMultipart = /^multipart\/form-data/i.test(type);
  const readForm = (chunks: Chunks): Promise<unknown> =>
    readMultipart(chunks, type).then(fieldsOf, unreadable);

  const isUpload = uploader !== undefined && isMultipart;
  const chunks = chunksOf(request, isUpload ? WITH_PHOTO : PLAIN);
  const isSmall = Number(request.headers.get('content-length') ?? Infinity) <= MAX_BYTES;
  if (isUpload && !isSmall) return spool(uploader, chunks, readForm);

  const bytes = await buffer(chunks);
  if (bytes.length === 0) return {};
  if (isMultipart) return readForm([bytes]);
  const text = new TextDecoder().decode(bytes);
  if (/^application\/x-www-form-urlencoded/i.test(type)) return fieldsOf(new URLSearchParams(text));
  const json: unknown = await new Response(text).json().catch(unreadable);
  return json && typeof json === 'object' && !Array.isArray(json) ? json : unreadable();
}
