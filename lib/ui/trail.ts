import { recall, remember } from './storage';

const keyOf = (path: string): string => `came-from ${path}`;

/** Notes where the link to `href` was followed from, for as long as the tab lives. */
export function noteOrigin(href: string, origin: URL | Location = location): void {
  const { pathname } = new URL(href, location.href);
  if (origin.origin !== location.origin || origin.pathname === pathname) return;
  remember('sessionStorage', keyOf(pathname), origin.pathname + origin.search);
}

/** The address on this site from which the reader last came to this page. */
export function originOfPage(): string | null {
  return recall('sessionStorage', keyOf(location.pathname));
}
