import { isHttps, settings } from '@/lib/platform/settings';

export const POLICY_HEADER = 'content-security-policy';

/** `inlineScripts` are the nonce or the hashes that may run besides our own files. */
export function pagePolicy(inlineScripts: string[]): string {
  const { APP_URL } = settings();
  return [
    "default-src 'self'",
    ["script-src 'self'", ...inlineScripts.map((source) => `'${source}'`)].join(' '),
    "style-src 'self' 'unsafe-inline'",
    // Photos have absolute addresses, and the site may have been opened under another name.
    `img-src 'self' ${APP_URL} blob: data:`,
    // Older Safari does not count a WebSocket as 'self'.
    `connect-src 'self' ${APP_URL.replace('http', 'ws')}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** What every answer carries, unless it brings its own. */
export function securityHeaders(): Record<string, string> {
  return {
    [POLICY_HEADER]: "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=(self), payment=()',
    ...(isHttps() && { 'strict-transport-security': 'max-age=31536000; includeSubDomains' }),
  };
}
