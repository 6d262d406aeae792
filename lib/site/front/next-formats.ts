import { existsSync, readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import type { Answer } from './answer';

// All that the front knows of Next beyond its manual. After an upgrade, e2e/front.spec.ts tells
// whether it still holds.

/** What the browser's router sends to get a page's data rather than its HTML. */
export const ROUTER_HEADERS = [
  'rsc',
  'next-router-state-tree',
  'next-router-prefetch',
  'next-router-segment-prefetch',
  'next-url',
];

/** Next believes these, because it expects them from its own parts or from a hosting platform. */
export const INTERNAL_HEADER =
  /^(x-(middleware|next|nextjs(?!.*-request-id$)|invoke|matched|now|prerender|action|forwarded|vercel)-|next-(action|resume)|content-security-policy)/;

/** Its files and its tools for development. */
export const NEXT_OWN_PATH = /^\/(_next\/|__nextjs)/;

/** Next keeps these for itself, and answers some of them with a 500. */
export const RESERVED_PATH = /^\/(500|_app|_document|_error|_global-error|_not-found)(\/|\.|$)/;

/** A page's HTML, or its data for the router. */
export const PAGE_TYPE = /^text\/(html|x-component)/;

type RoutesManifest = Record<'staticRoutes' | 'dynamicRoutes', { page: string; regex: string }[]>;

/** The routes of the build in `root`, if it has one, in the order that Next tries. */
export function builtRoutes(root: string): { page: string; regex: RegExp }[] {
  const file = join(root, '.next/routes-manifest.json');
  const manifest = existsSync(file) ? readFileSync(file, 'utf8') : '{}';
  const { staticRoutes = [], dynamicRoutes = [] } = JSON.parse(manifest) as Partial<RoutesManifest>;
  return [...staticRoutes, ...dynamicRoutes].map(({ page, regex }) => ({
    page,
    regex: new RegExp(regex),
  }));
}

export function isRouterRequest(headers: IncomingHttpHeaders): boolean {
  return headers.rsc === '1';
}

/** The router's data has status 200 even when its render threw. HTML holds that data, escaped. */
export function hasThrown(body: Buffer): boolean {
  return body.includes(':E{"digest') || body.includes(':E{\\"digest');
}

/** The router is told of a redirect inside its data. */
export function redirectsTo(path: string, answer: Answer, asked: IncomingHttpHeaders): boolean {
  return isRouterRequest(asked)
    ? answer.body.includes(`"digest":"NEXT_REDIRECT;replace;${path};`)
    : answer.headers.location === path;
}

/** Next writes a page's data as many scripts in a row, which work as well as one. */
export function joinScripts(html: string, nonce: string): string {
  const open = `<script nonce="${nonce}">`;
  const run = new RegExp(`(?:${open}.*?</script>)+`, 'gs');
  return html.replace(run, (scripts) => scripts.replaceAll(`</script>${open}`, '\n;'));
}

/** The nonce stands in attributes, in the `Link` header and inside the router's data. */
export function withoutNonce(text: string, nonce: string): string {
  return text.replace(new RegExp(`;? nonce="${nonce}"|${nonce}`, 'g'), '');
}
