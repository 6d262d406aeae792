import { LRUCache } from 'lru-cache';
import { generateRequestDetails, generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { storedSecret } from '@/lib/platform/secret';
import { isHttps, settings } from '@/lib/platform/settings';
import type { Payload, Subscription } from '../schema';

/** Those of Chrome, of Chromium outside its stable channel, and of Firefox, Safari and Edge. */
const KNOWN_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.push\.apple\.com|[\w.-]+\.notify\.windows\.com)$/;

const TIMEOUT_MS = 10_000;
// A signature lasts 12 hours, and Apple asks for a new one no more than hourly.
const SIGNATURE_MS = 6 * 60 * 60_000;
const signatures = new LRUCache<string, string>({ max: 200 });

export interface Push {
  payload: Payload;
  /** A dozing phone wakes for it. Others can reach it minutes late. */
  isUrgent: boolean;
  expiresAt: Date;
}

export interface PushAnswer {
  status?: number;
  retryAt?: Date;
  /** Why there is no status. */
  reason?: string;
}

export function isAllowedEndpoint(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { href, origin } = new URL(endpoint);
  // A login before the host, or a scheme such as blob:, would come between the two.
  if (!href.startsWith(`${origin}/`)) return false;
  return KNOWN_SERVICES.test(origin) || settings().PUSH_ORIGINS.includes(origin);
}

/** Browsers tie each subscription to this pair, so it is made once and kept. */
export async function vapidKeys(): Promise<{ publicKey: string; privateKey: string }> {
  const pair = await storedSecret('vapid', () => JSON.stringify(generateVAPIDKeys()));
  return JSON.parse(pair) as ReturnType<typeof generateVAPIDKeys>;
}

/** Whom a service can reach about our pushes. VAPID takes only https and mailto. */
function contact(): string {
  const { OPERATOR_EMAIL, APP_URL } = settings();
  if (OPERATOR_EMAIL) return `mailto:${OPERATOR_EMAIL}`;
  return isHttps() ? APP_URL : `mailto:postmaster@${new URL(APP_URL).hostname}`;
}

async function signatureFor(service: string): Promise<string> {
  const { publicKey, privateKey } = await vapidKeys();
  const name = `${service} ${publicKey} ${Math.floor(Date.now() / SIGNATURE_MS)}`;
  const signature =
    signatures.get(name) ??
    getVapidHeaders(service, contact(), publicKey, privateKey, 'aes128gcm').Authorization;
  signatures.set(name, signature);
  return signature;
}

/** `Retry-After` is a number of seconds or a date. */
function retryAtOf({ headers }: Response): Date | undefined {
  const asked = headers.get('retry-after') ?? '';
  const at = new Date(/^\d+$/.test(asked) ? Date.now() + Number(asked) * 1000 : asked);
  return at.getTime() > Date.now() ? at : undefined;
}

/** Encrypts, signs and posts one push. Throws if the service does not answer in time. */
export async function postPush(
  subscription: Subscription,
  { payload, isUrgent, expiresAt }: Push,
): Promise<PushAnswer> {
  const { endpoint, headers, body } = generateRequestDetails(
    subscription,
    JSON.stringify(payload),
    {
      TTL: Math.max(0, Math.ceil((expiresAt.getTime() - Date.now()) / 1000)),
      urgency: isUrgent ? 'high' : 'normal',
      headers: { Authorization: await signatureFor(new URL(subscription.endpoint).origin) },
    },
  );
  // web-push's own sender speaks only https, and its timeout starts again with each byte.
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  return { status: response.status, retryAt: retryAtOf(response) };
}
