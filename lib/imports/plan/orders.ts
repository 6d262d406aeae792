import type { Columns } from '../schema';
import { unescaped } from '../sheet/products';
import type { Decoded } from '../sheet/decode';
import { readSheet } from '../sheet/read';
import { planSheet, type Plan, type Situation } from './plan-sheet';

const ROWS_PER_BATCH = 200;

/** What the planner can be asked about a file. */
export const ORDERS = {
  /** The rows come as JSON, a few at a time, so that the server never stops to read them all. */
  plan(file: Decoded, situation: Situation): Pick<Plan, 'reading'> & { batches: string[] } {
    const { reading, rows } = planSheet(readSheet(file, situation.choices.columns), situation);
    const batches = [];
    for (let at = 0; at < rows.length; at += ROWS_PER_BATCH)
      batches.push(JSON.stringify(rows.slice(at, at + ROWS_PER_BATCH)));
    return { reading, batches };
  },

  /** The headings and these rows as they came, each with a note in a further column. */
  annotate(
    file: Decoded,
    wanted: { columns?: Columns; heading: string; notes: [row: number, note: string][] },
  ): string[][] {
    const { lines, table } = readSheet(file, wanted.columns);
    const { headings } = table;
    const body = wanted.notes.map(([row, note]) => {
      const cells = (lines[row - 1] ?? []).map(unescaped);
      return [...headings.map((_, at) => cells[at] ?? ''), note, ...cells.slice(headings.length)];
    });
    return [[...headings, wanted.heading], ...body];
  },
};

export type Kind = keyof typeof ORDERS;
export type Details<Of extends Kind> = Parameters<(typeof ORDERS)[Of]>[1];
export type Result<Of extends Kind> = ReturnType<(typeof ORDERS)[Of]>;
