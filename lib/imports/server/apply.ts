import { inTransaction } from '@/lib/platform/database';
import { enqueue } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { ImportFiles, ImportRows, Imports, KEPT_MS, type StoredImport } from './model';
import { applyRows } from './apply-row';
import { forgetOldRows } from './memory';
import { ownImport, replan } from './previews';

/** Then another member's import has its turn. */
const ROWS_PER_TURN = 20;

/** Repeating it changes nothing. */
export async function startImport(ownerId: string, _id: string): Promise<StoredImport> {
  await inTransaction(async (session) => {
    await Imports.updateOne({ _id, ownerId, state: 'preview' }, { state: 'running' }, { session });
    const placement = { key: ownerId, owner: ownerId, memberIds: [ownerId], session };
    await enqueue(applyImports, { ownerId }, placement);
  });
  return ownImport(ownerId, _id);
}

async function finish({ _id, ownerId }: StoredImport): Promise<void> {
  // Otherwise two previews of one file would both publish it.
  await Imports.updateMany(
    { ownerId, _id: { $ne: _id }, state: { $ne: 'done' } },
    { isOutdated: true },
  );
  await forgetOldRows(ownerId.toString());
  await ImportFiles.deleteMany({ importId: _id, name: { $exists: true } });
  await Imports.updateOne({ _id }, { state: 'done', expiresAt: new Date(Date.now() + KEPT_MS) });
}

/** One task for a member, since two imports at once would each miss what the other publishes. */
export const applyImports = defineTask<{ ownerId: string }>({
  kind: 'import',
  queue: 'imports',
  async run({ ownerId }) {
    const stored = await Imports.findOneAndUpdate(
      { ownerId, state: 'running' },
      { isUnderWay: true },
      { sort: { isUnderWay: -1, _id: 1 } },
    ).lean();
    if (!stored) return;
    const current = stored.isOutdated ? await replan(stored, stored.choices) : stored;
    if (!current) return {};
    const pending = { planId: current.planId, isPending: true };
    const rows = await ImportRows.find(pending).sort({ row: 1 }).limit(ROWS_PER_TURN).lean();
    await applyRows(ownerId, rows);
    if (rows.length < ROWS_PER_TURN) await finish(current);
    return {};
  },
});
