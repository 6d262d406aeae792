import type { Command } from 'commander';
import { LINK_MINUTES, LOGIN_HOURS } from '@/lib/console/limits';
import { endConsoleLogins, makeConsoleLink } from '@/lib/console/server/access';
import { withStore } from '@/lib/site/store';

async function openConsole(): Promise<void> {
  // Alone on standard output, so that it can be piped to a browser or a phone.
  console.log(await makeConsoleLink());
  console.error(
    `This link works once, within ${LINK_MINUTES} minutes, and opens the console in that browser for ${LOGIN_HOURS} hours.`,
  );
}

async function closeConsole(): Promise<void> {
  const count = await endConsoleLogins();
  console.log(
    `Closed ${count} console login${count === 1 ? '' : 's'}. No unused link works any more.`,
  );
}

export function addConsoleCommand(program: Command): void {
  program
    .command('console')
    .description("print a link that opens the operator's console in a browser")
    .option('--end', 'close every console login instead')
    .action(({ end }: { end?: true }) => withStore(end ? closeConsole : openConsole));
}
