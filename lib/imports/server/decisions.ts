import { isDeepStrictEqual } from 'node:util';
import type { ClientSession, Types } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { invalidField, Refusal } from '@/lib/shared/errors';
import type { Difference } from '../plan/compare';
import { settled } from '../plan/row';
import type { RowDecision } from '../schema';
import { ImportRows, Imports, type StoredImport, type StoredRow } from './model';

async function decide(
  row: StoredRow,
  isLeftOut: boolean | undefined,
  takes: (conflict: Difference) => boolean,
  session: ClientSession,
): Promise<void> {
  const differences = row.differences?.map((one) =>
    one.changedIn === 'both' ? { ...one, isTaken: takes(one) } : one,
  );
  const decided = settled({
    ...row,
    isLeftOut: isLeftOut ?? row.isLeftOut,
    differences,
    isDecided: true,
  });
  await ImportRows.collection.replaceOne({ _id: row._id }, decided, {
    session,
    ignoreUndefined: true,
  });
}

/** Leaves a row of a preview out or in, and settles its conflicts. */
export function decideRow(
  { _id }: StoredImport,
  { row, leftOut, take }: RowDecision,
): Promise<StoredImport> {
  return inTransaction(async (session) => {
    // The write puts this in line with the start of the import, and with a new plan.
    const stored = await Imports.findOneAndUpdate(
      { _id, state: 'preview' },
      { $inc: { decisions: 1 } },
      { session },
    ).lean();
    if (!stored) throw new Refusal('CONFLICT', 'imports.errors.started');
    const which = { planId: stored.planId, isPending: { $in: [true, false] }, row };
    const planned = await ImportRows.findOne(which, null, { session }).lean();
    if (planned?.isLeftOut === undefined) throw invalidField('row', 'imports.errors.rowInvalid');
    await decide(
      planned,
      leftOut,
      ({ field, isTaken }) => take?.includes(field) ?? isTaken,
      session,
    );
    return stored;
  });
}

/** A new plan keeps the member's decisions, but a conflict only while its two values are the same. */
export async function carryDecisions(
  from: Types.ObjectId,
  to: Types.ObjectId,
  session: ClientSession,
): Promise<void> {
  const decided = await ImportRows.find({ planId: from, isDecided: true }, null, {
    session,
  }).lean();
  const earlier = new Map(decided.map((old) => [old.row, old]));
  const rows = await ImportRows.find({ planId: to, row: { $in: [...earlier.keys()] } }, null, {
    session,
  }).lean();
  for (const row of rows) {
    const old = earlier.get(row.row);
    if (row.isLeftOut === undefined) continue;
    const wasTaken = (conflict: Difference): boolean =>
      !!old?.differences?.some((one) => isDeepStrictEqual(one, { ...conflict, isTaken: true }));
    // One that was let in while it had an advert was not asked to bring a deleted one back.
    const isLeftOut = old?.isLeftOut || (row.isLeftOut && old?.replaces !== row.replaces);
    await decide(row, isLeftOut, wasTaken, session);
  }
}
