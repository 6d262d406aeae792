import { join } from 'node:path';
import { format, stripVTControlCharacters } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { LINK_MINUTES } from '@/lib/console/limits';
import { makeConsoleLink } from '@/lib/console/server/access';
import { checkBackupSetting } from '@/lib/platform/backup/folder';
import { withLock } from '@/lib/platform/embedded-database/claims';
import { log } from '@/lib/platform/log';
import { memoryBudget } from '@/lib/platform/memory';
import { readSettings, settings } from '@/lib/platform/settings';
import { checkAddress } from '@/lib/site/http-server';
import { reserveDataFolder } from '@/lib/site/store';
import { hasAnyMember } from '@/lib/users/server/accounts';

export interface Checkout {
  /** Does nothing when the build is up to date. */
  buildPages: () => void;
}

interface Mode {
  dev?: boolean;
  jsonOutput?: boolean;
  prepare?: () => Promise<void>;
}

/** Next prints to the console, and a log collector expects every line to be JSON. */
function sendConsoleToLog(): void {
  const levels = { log: 'info', info: 'info', warn: 'warn', error: 'error' } as const;
  for (const method of ['log', 'info', 'warn', 'error'] as const) {
    console[method] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error);
      const text = format(...parts.filter((part) => part !== err));
      log[levels[method]]({ err }, stripVTControlCharacters(text).trim());
    };
  }
}

async function run(checkout: Checkout | undefined, mode: Mode): Promise<void> {
  const { dev = false, jsonOutput, prepare } = mode;
  reserveDataFolder();
  checkBackupSetting();
  await checkAddress();
  if (checkout && !dev) await withLock(join(__dirname, 'build.lock'), checkout.buildPages);
  if (!dev) setFlagsFromString(`--heap-growing-percent=${memoryBudget().heapGrowthPercent}`);
  if (jsonOutput) sendConsoleToLog();
  // Loaded late, so that other commands do not wait for Next.
  const { serve } = await import('@/server');
  await serve({ dev, prepare, report: console.log });
  // A database that is briefly away must not end the site.
  const isEmpty = !(await hasAnyMember().catch(() => true));

  const { SITE_NAME, APP_URL, HOST, PORT } = settings();
  const listening = new URL(APP_URL).port === String(PORT) ? '' : ` (on ${HOST}, port ${PORT})`;
  console.log(`${SITE_NAME} is ready at ${APP_URL}${listening}`);
  // The command and not its link, which would let anyone who reads the log in.
  const command = checkout ? 'npm run rastro -- console' : 'npx rastro console';
  if (isEmpty)
    console.log(
      `The site is empty. To set it up, run "${command}" here, in another terminal, and open its link.`,
    );
}

async function runDemo(checkout: Checkout | undefined): Promise<void> {
  // Accounts with printed passwords must never reach a real site's database or backups.
  process.env.MONGODB_URI = '';
  process.env.BACKUP_DIR = '';
  process.env.DATA_DIR = join(readSettings(process.env).DATA_DIR, 'demo');

  const { stockDemo } = await import('./demo/stock');
  let accounts: Awaited<ReturnType<typeof stockDemo>> = [];
  let consoleLink = '';
  const prepare = async (): Promise<void> => {
    accounts = await stockDemo(console.log);
    consoleLink = await makeConsoleLink();
  };
  await run(checkout, { prepare });
  for (const { username, password } of accounts) {
    console.log(`  Log in as ${username} with the password ${password}`);
  }
  console.log(`  Open the operator's console, within ${LINK_MINUTES} minutes, at ${consoleLink}`);
  console.log(`The demo keeps its data in ${settings().DATA_DIR}. Press Ctrl-C to stop.`);
}

export function addServeCommands(
  program: Command,
  checkout: Checkout | undefined,
  onServing: () => void,
): void {
  const add = (name: string, description: string, action: () => Promise<void>): void => {
    program.command(name).description(description).hook('preAction', onServing).action(action);
  };
  add('start', 'serve the marketplace', () => run(checkout, { jsonOutput: !process.stdout.isTTY }));
  add('demo', 'serve a stocked demo, from a data folder of its own', () => runDemo(checkout));
  if (checkout) {
    add('dev', 'serve with hot reload', () => run(checkout, { dev: true }));
  }
}
