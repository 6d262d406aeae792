import { resolve } from 'node:path';
import type { Command } from 'commander';
import { checkVitals, type Check } from '@/lib/console/server/checks';
import { readVitals, type Vitals } from '@/lib/console/server/vitals';
import { database } from '@/lib/platform/database';
import { CURRENT_FORMAT, storedFormat } from '@/lib/platform/migrations/migrate';
import { settings } from '@/lib/platform/settings';
import { OperatorError } from '@/lib/shared/errors';
import { features } from '@/lib/site/features';
import { refuseSystemDatabase } from '@/lib/site/outside-database';
import { connectStore, hasStore } from '@/lib/site/store';

type Finding = Omit<Check, 'name'>;

interface Status {
  checks: Check<string>[];
  /** Missing when the database could not be read. */
  figures?: Vitals;
}

const COLUMN = 10;
const START_FIX = 'Check DATA_DIR and MONGODB_URI, or run "rastro start" once.';

async function checkDatabase(): Promise<Finding> {
  await connectStore(console.error);
  refuseSystemDatabase();
  const { version } = await database().admin().buildInfo();
  const where = settings().MONGODB_URI ? 'at MONGODB_URI' : `embedded in ${settings().DATA_DIR}`;
  return { state: 'ok', text: `MongoDB ${String(version)}, ${where}, answers.` };
}

async function checkFormat(): Promise<Finding> {
  const format = await storedFormat();
  if (!format) {
    return { state: 'warning', text: 'No site has been started on this database.', fix: START_FIX };
  }
  if (format === CURRENT_FORMAT) return { state: 'ok', text: `The data has format ${format}.` };
  const text = `The data has format ${format}, and this Rastro writes ${CURRENT_FORMAT}.`;
  return { state: 'warning', text, fix: 'Back up, and then start the site, which upgrades it.' };
}

/** An `OperatorError` states both the cause and the fix in its message. */
function asProblem(error: unknown): Finding {
  if (error instanceof OperatorError) return { state: 'problem', text: error.message };
  throw error;
}

/** Makes no database and runs no migration, so that looking changes nothing. */
async function readStatus(): Promise<Status> {
  if (!hasStore()) {
    const text = `There is no database in ${resolve(settings().DATA_DIR)}.`;
    return { checks: [{ name: 'database', state: 'warning', text, fix: START_FIX }] };
  }
  const checks: Status['checks'] = [];
  for (const [name, check] of Object.entries({ database: checkDatabase, format: checkFormat })) {
    const finding = await check().catch(asProblem);
    checks.push({ name, ...finding });
    if (finding.state === 'problem') return { checks };
  }
  const figures = await readVitals(features, { triesMail: true });
  return { checks: [...checks, ...checkVitals(figures, 'en')], figures };
}

function describeCheck({ name, state, text, fix }: Check<string>): string {
  const line = `${state.padEnd(COLUMN)}${name.padEnd(COLUMN)}${text}`;
  return fix ? `${line}\n${' '.repeat(2 * COLUMN)}${fix}` : line;
}

async function printStatus({ json }: { json?: true }): Promise<void> {
  const status = await readStatus();
  const ok = status.checks.every(({ state }) => state !== 'problem');
  console.log(
    json ? JSON.stringify({ ok, ...status }, null, 2) : status.checks.map(describeCheck).join('\n'),
  );
  if (!ok) process.exitCode = 1;
}

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('check the database, queues, mail, disk and last backup; exit 1 on a problem')
    .option('--json', 'print one JSON object, with the figures')
    .action(printStatus);
}
