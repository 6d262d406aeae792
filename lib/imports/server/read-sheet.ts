import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { inTurn } from '@/lib/platform/turns';
import { invalidField, type Refusal } from '@/lib/shared/errors';
import type { Columns } from '../schema';
import { layoutOf, type Layout } from '../sheet/headings';
import { currencyIn } from '../sheet/numbers';
import { MAX_ROWS, MAX_SHEET_BYTES } from '../terms';

export type Outcome =
  | { sheets: string[][][]; formats?: string[] }
  | { problem: 'unreadable' | 'tooLarge' | 'tooManyRows' | 'quote'; row?: number };

export interface Sheet {
  lines: string[][];
  layout: Layout;
  /** The one that a workbook's cells are formatted in, unless some are in euros. */
  currency?: string;
}

const HEAP_MEGABYTES = 500;
const PATIENCE_MS = 40_000;
/** Room for a title, the headings and a workbook's smaller sheets. */
const SPARE_LINES = 5000;

async function askReader(bytes: Buffer): Promise<Outcome> {
  const root = process.env.RASTRO_ROOT ?? process.cwd();
  const script = path.join(/* turbopackIgnore: true */ root, 'lib/imports/server/sheet-reader.mjs');
  const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, script, String(MAX_ROWS + SPARE_LINES)];
  const options = { timeout: PATIENCE_MS, maxBuffer: 3 * MAX_SHEET_BYTES };
  const reading = promisify(execFile)(/* turbopackIgnore: true */ process.execPath, args, options);
  reading.child.stdin?.on('error', () => undefined).end(bytes);
  try {
    return JSON.parse((await reading).stdout) as Outcome;
  } catch (error) {
    // An exit code is our fault. Anything else means that the file ran past a limit.
    if (typeof (error as { code?: unknown }).code === 'number') throw error;
    return { problem: 'tooLarge' };
  }
}

function refusalOf({ problem, row = 0 }: Extract<Outcome, { problem: string }>): Refusal {
  return invalidField('file', `imports.errors.${problem}`, { row });
}

/** Of a workbook's sheets, the one with the most known headings is read. */
export async function readSheet(bytes: Buffer, chosen?: Columns): Promise<Sheet> {
  const outcome = await inTurn('read a sheet', () => askReader(bytes));
  if ('problem' in outcome) throw refusalOf(outcome);

  const known = ({ layout }: Sheet): number => Object.keys(layout.columnOf).length;
  const [best] = outcome.sheets
    .map((lines) => ({ lines, layout: layoutOf(lines, chosen) }))
    .filter(({ lines, layout }) => lines.length > layout.firstLine)
    .sort((one, other) => known(other) - known(one));
  if (!best) throw invalidField('file', 'imports.errors.empty');
  const rows = best.lines.slice(best.layout.firstLine).filter((cells) => cells.some(Boolean));
  if (rows.length > MAX_ROWS) throw refusalOf({ problem: 'tooManyRows' });

  const currencies = (outcome.formats ?? []).flatMap((format) => currencyIn(format) ?? []);
  return { ...best, currency: currencies.includes('EUR') ? undefined : currencies[0] };
}
