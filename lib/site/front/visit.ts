import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { asMember, holderOf, type Member } from '@/lib/auth/server/logins';
import { detectLanguage } from '@/lib/platform/language';
import type { Locale } from '@/lib/shared/locales';
import { paths } from '@/lib/shared/paths';
import { clientAddress } from './client-address';
import { RESERVED_PATH } from './next-formats';
import type { Caller } from './queue';

/** A request, with its address read once. */
export interface Visit {
  request: IncomingMessage;
  id: string;
  method: string;
  /** Normalised. An unreadable one becomes the path of the 404 page. */
  path: string;
  /** The normalised path and the query. */
  url: string;
  query: URLSearchParams;
  isApi: boolean;
  /** The holder of the login, if the members-only gate has looked them up. */
  holder?: Member;
}

const ANY_ORIGIN = 'http://localhost';
const API = /^\/+api(\/|$)/;
const TOKEN = /(\/(?:reset-password|confirm-email|unsubscribe|plans\/shared|console\/enter)\/).+/i;

function isReadable(path: string): boolean {
  try {
    const decoded = decodeURIComponent(path);
    return !decoded.includes('\0') && !RESERVED_PATH.test(decoded);
  } catch {
    return false;
  }
}

function parseTarget(target: string): URL {
  // Joined rather than resolved, or `//adverts` would name a host.
  const url = URL.parse(target.startsWith('/') ? ANY_ORIGIN + target : target);
  return url?.pathname.startsWith('/') ? url : new URL(paths.notFound, ANY_ORIGIN);
}

export function readVisit(request: IncomingMessage): Visit {
  const { pathname, search, searchParams: query } = parseTarget(request.url ?? '/');
  const isApi = API.test(pathname);
  let path = isApi ? pathname.replace(/\/+/g, '/').replace(/\/$/, '') : pathname;
  if (!isReadable(path)) path = isApi ? '/api' : paths.notFound;
  return {
    request,
    id: randomUUID(),
    method: request.method ?? 'GET',
    path,
    url: path + search,
    query,
    isApi,
  };
}

export function languageOf({ query, request: { headers } }: Visit): Locale {
  return detectLanguage(query, headers);
}

export function isReading({ method }: Visit): boolean {
  return method === 'GET' || method === 'HEAD';
}

export async function holderIn({ holder, request }: Visit): Promise<Member | null> {
  return holder ?? holderOf(request.headers);
}

export async function callerOf(visit: Visit): Promise<Caller> {
  const { request } = visit;
  const holder = await holderIn(visit);
  const isGone = (): boolean => !request.socket.writable;
  return {
    name: holder?._id ?? clientAddress(request),
    isMember: !!asMember(holder),
    hasBanner: !!(holder?.helper ?? holder?.lastShopId ?? holder?.mustConfirm),
    isGone,
  };
}

/** Links in mails, and the console's, carry their secret in the path. */
export function holdsToken(path: string): boolean {
  return TOKEN.test(path);
}

export function maskToken(path: string): string {
  return path.replace(TOKEN, '$1***');
}
