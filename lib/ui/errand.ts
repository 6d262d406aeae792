import { recall, remember } from './storage';

const KEY = 'errand';
const KEPT_MS = 60 * 60 * 1000;

/** What a visitor was about to do when asked to log in. */
export type Errand = { href: string } & (
  | { kind: 'page' | 'chat'; name: string }
  | { kind: 'favorite'; name: string; advertId: string }
  | { kind: 'search' }
);

export const currentHref = (): string => location.pathname + location.search;

export function rememberErrand(errand: Errand | null): void {
  remember('sessionStorage', KEY, errand && JSON.stringify({ errand, at: Date.now() }));
}

export function recallErrand(): Errand | undefined {
  const kept = JSON.parse(recall('sessionStorage', KEY) ?? 'null') as {
    errand: Errand;
    at: number;
  } | null;
  return kept && Date.now() - kept.at < KEPT_MS ? kept.errand : undefined;
}
