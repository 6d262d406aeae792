import { countPendingAdverts } from '@/lib/adverts/server/pending';
import type { ConsoleLogin } from '@/lib/console/server/access';
import { countOpenReports } from '@/lib/safety/server/for-operator';
import { paths } from '@/lib/shared/paths';

export interface ConsolePage {
  href: string;
  /** The operator's pages share two tabs. Any other page is a tab, which moderators have too. */
  under?: 'overview' | 'settings';
  /** How much waits there. */
  count?: (reader: ConsoleLogin) => Promise<number>;
}

/** In the order of the navigation. Each is named by `operator.tabs`. */
export const PAGES = {
  overview: { href: paths.console, under: 'overview' },
  results: { href: paths.consoleResults, under: 'overview' },
  sales: { href: paths.consoleSales, under: 'overview' },

  reports: { href: paths.consoleReports, count: countOpenReports },
  waiting: { href: paths.consoleWaiting, count: () => countPendingAdverts() },
  find: { href: paths.consoleFind },
  log: { href: paths.consoleLog },

  site: { href: paths.consoleSite, under: 'settings' },
  region: { href: paths.consoleRegion, under: 'settings' },
  access: { href: paths.consoleAccess, under: 'settings' },
  moderators: { href: paths.consoleModerators, under: 'settings' },
} satisfies Record<string, ConsolePage>;

export type PageName = keyof typeof PAGES;
