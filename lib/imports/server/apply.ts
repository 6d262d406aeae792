import { ImportFiles, ImportRows, Imports, KEPT_MS, type StoredImport } from './model';
import { applyRows } from './apply-row';
import { ownImport, replan } from './previews';

// A claim only spares two processes the same work: each row's transaction is what makes it once.
const CLAIM_MS = 15_000;
const WAIT_MS = 2000;
/** Then the next import has its turn. */
const ROWS_PER_TURN = 20;

const fromNow = (ms: number): Date => new Date(Date.now() + ms);

/** Hands the import to the job. Repeating it changes nothing. */
export async function startImport(ownerId: string, _id: string): Promise<StoredImport> {
  await Imports.updateOne(
    { _id, ownerId, state: 'preview' },
    { state: 'running', dueAt: fromNow(0) },
  );
  return ownImport(ownerId, _id);
}

async function finish({ _id, ownerId }: StoredImport): Promise<void> {
  // Otherwise two previews of one file would both publish it.
  await Imports.updateMany(
    { ownerId, _id: { $ne: _id }, state: { $ne: 'done' } },
    { isOutdated: true },
  );
  await ImportFiles.deleteMany({ importId: _id, name: { $exists: true } });
  await Imports.updateOne(
    { _id },
    { state: 'done', expiresAt: fromNow(KEPT_MS), $unset: { dueAt: true } },
  );
}

/** One member's imports run one after another, or each would miss what the other publishes. */
async function mustWait({ _id, ownerId, isUnderWay }: StoredImport): Promise<boolean> {
  if (isUnderWay) return false;
  const rivals = { ownerId, _id: { $ne: _id }, state: 'running' } as const;
  return !!(await Imports.exists({
    ...rivals,
    $or: [{ isUnderWay: true }, { _id: { $lt: _id } }],
  }));
}

/** Works on the import that has waited longest. False when none is due. */
export async function advanceImports(): Promise<boolean> {
  const claimed = await Imports.findOneAndUpdate(
    { dueAt: { $lte: fromNow(0) } },
    { dueAt: fromNow(CLAIM_MS) },
    { sort: { dueAt: 1 } },
  ).lean();
  if (!claimed) return false;
  const running = { _id: claimed._id, state: 'running' } as const;
  const postpone = async (ms: number): Promise<unknown> =>
    Imports.updateOne(running, { dueAt: fromNow(ms) });
  if (await mustWait(claimed)) return !!(await postpone(WAIT_MS));

  const stored = await Imports.findOneAndUpdate(running, { isUnderWay: true }).lean();
  const current = stored?.isOutdated ? await replan(stored, stored.choices) : stored;
  if (!current) return true;
  const pending = { planId: current.planId, isPending: true };
  const rows = await ImportRows.find(pending).sort({ row: 1 }).limit(ROWS_PER_TURN).lean();
  await applyRows(current.ownerId.toString(), rows, () => postpone(CLAIM_MS));
  await (rows.length < ROWS_PER_TURN ? finish(current) : postpone(0));
  return true;
}
