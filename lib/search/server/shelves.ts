import type { Types } from 'mongoose';
import { lastIdAt } from '@/lib/platform/ids';
import { countCeiling, offsetOf, type Paging } from '@/lib/shared/paging';
import { shelfKey, type Shelf, type Tally } from '../shelf';
import { listings } from './listings';
import { runScan, type Scan } from './scans';

const TALLY = { count: { $sum: 1 }, lowest: { $min: '$price' }, highest: { $max: '$price' } };

/** One page of a shelf, newest first, and a tally that stops at `countCeiling`. */
export async function readShelf(
  shelf: Shelf,
  paging: Paging,
): Promise<{ ids: string[]; tally: Tally }> {
  const published = paging.asOf ? { _id: { $lte: lastIdAt(paging.asOf) } } : {};
  const scan: Scan = { index: 'shelves', match: { shelves: shelfKey(shelf), ...published } };
  const [rows, [tally = { count: 0, lowest: 0, highest: 0 }]] = await Promise.all([
    runScan<{ _id: Types.ObjectId }>(scan, [
      { $sort: { _id: -1 } },
      { $skip: offsetOf(paging) },
      { $limit: paging.limit },
      { $project: { _id: 1 } },
    ]),
    runScan<Tally>(scan, [
      { $limit: countCeiling(paging) },
      { $group: { _id: null, ...TALLY } },
      { $unset: '_id' },
    ]),
  ]);
  return { ids: rows.map(({ _id }) => _id.toString()), tally };
}

/** The tallies of the shelves that hold at least `least` adverts, by key. Reads every listing. */
export function tallyShelves(
  least: number,
  signal?: AbortSignal,
): Promise<(Tally & { _id: string })[]> {
  const sums = {
    count: { $sum: '$count' },
    lowest: { $min: '$lowest' },
    highest: { $max: '$highest' },
  };
  return listings()
    .aggregate<Tally & { _id: string }>(
      [
        // Adverts of one kind and town share all their shelves, so far fewer are left to unwind.
        { $group: { _id: '$shelves', ...TALLY } },
        { $unwind: '$_id' },
        { $group: { _id: '$_id', ...sums } },
        { $match: { count: { $gte: least } } },
      ],
      { allowDiskUse: true, batchSize: 1000, signal },
    )
    .toArray();
}

export function estimateListings(): Promise<number> {
  return listings().estimatedDocumentCount();
}
