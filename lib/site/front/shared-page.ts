import { createHash } from 'node:crypto';
import { brotliCompressSync, constants } from 'node:zlib';
import { LANGUAGE_KEY } from '@/lib/shared/locales';
import { type Answer } from './answer';
import { joinScripts, ROUTER_HEADERS, withoutNonce } from './next-formats';
import { pagePolicy, POLICY_HEADER } from './security-headers';

const VARY = `Cookie, Authorization, Accept-Language, Accept-Encoding, ${ROUTER_HEADERS.join(', ')}`;

/** Only scripts that bore the nonce count, so one that was injected stays blocked. */
function scriptHashes(html: string, nonce: string): string[] {
  const scripts = html.matchAll(new RegExp(` nonce="${nonce}"[^>]*>`, 'g'));
  const hashes = [...scripts].flatMap(({ 0: { length }, index }) => {
    if (!html.startsWith('<script', html.lastIndexOf('<', index))) return [];
    const code = html.slice(index + length, html.indexOf('</script>', index));
    return code ? createHash('sha256').update(withoutNonce(code, nonce)).digest('base64') : [];
  });
  return [...new Set(hashes)].map((hash) => `sha256-${hash}`);
}

/** The same page, fit for any reader: hashes take the place of its nonce. */
export function toSharedPage({ status, headers, body }: Answer, nonce: string): Answer {
  // A hash for each of its many scripts would overflow proxies' buffers.
  const text = joinScripts(body.toString(), nonce);
  const shared = Buffer.from(withoutNonce(text, nonce));
  const { link, 'set-cookie': cookies = [], ...rest } = headers;
  // The language cookie follows from `?lng=`, which is part of the page's key.
  const language = [cookies].flat().find((cookie) => cookie.startsWith(`${LANGUAGE_KEY}=`));
  return {
    status,
    headers: {
      ...rest,
      ...(link && { link: withoutNonce(String(link), nonce) }),
      ...(language && { 'set-cookie': language }),
      [POLICY_HEADER]: pagePolicy(scriptHashes(text, nonce)),
      'cache-control': 'private, no-cache',
      // Weak, because it stands for the body in every encoding.
      etag: `W/"${createHash('sha256').update(shared).digest('base64url').slice(0, 22)}"`,
      vary: VARY,
    },
    body: shared,
    brotli: brotliCompressSync(shared, { params: { [constants.BROTLI_PARAM_QUALITY]: 3 } }),
  };
}
