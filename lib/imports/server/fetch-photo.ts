import { MAX_PHOTO_BYTES } from '@/lib/photos/photo';
import { settings } from '@/lib/platform/settings';
import { invalidField, isRefusal } from '@/lib/shared/errors';

const PATIENCE_MS = 10_000;
const MAX_REDIRECTS = 3;

async function follow(address: URL, signal: AbortSignal, redirects = 0): Promise<Response> {
  if (!settings().PHOTO_ORIGINS.includes(address.origin) || redirects > MAX_REDIRECTS) {
    throw invalidField('photos', 'imports.errors.photoRedirected');
  }
  const response = await fetch(address, { redirect: 'manual', signal });
  if (response.ok) return response;
  await response.body?.cancel();
  const location = response.status < 400 && response.headers.get('location');
  if (!location) throw invalidField('photos', 'imports.errors.photoUnreachable');
  return follow(new URL(location, address), signal, redirects + 1);
}

/** Contacts `PHOTO_ORIGINS` only, also after a redirect. Every failure is a refusal. */
export async function fetchPhoto(address: string): Promise<Buffer> {
  try {
    const { body } = await follow(new URL(address), AbortSignal.timeout(PATIENCE_MS));
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MAX_PHOTO_BYTES)
        throw invalidField('photos', 'common.errors.imageTooLarge');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw isRefusal(error) ? error : invalidField('photos', 'imports.errors.photoUnreachable');
  }
}
