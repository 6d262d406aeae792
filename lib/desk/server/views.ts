import type { ClientSession } from 'mongoose';
import type { AdvertChange } from '@/lib/adverts/server/changes';
import { ownersOf } from '@/lib/adverts/server/own';
import { singleton } from '@/lib/platform/singleton';
import { log } from '@/lib/platform/log';
import { Views } from './model';

/** Views that are not stored yet, by advert and then by reader, so that the owner's can be dropped. */
const unstored = singleton('views', () => new Map<string, Map<string, number>>());
const VISITORS = '';
const ADVERT_PAGE = /^\/adverts\/([\da-f]{24})\/(?!update$|delete$)[^/]+$/;

export function noteView(advertId: string, memberId = VISITORS): void {
  const readers = unstored.get(advertId) ?? new Map<string, number>();
  unstored.set(advertId, readers.set(memberId, (readers.get(memberId) ?? 0) + 1));
}

export function notePageView(path: string, memberId?: string): void {
  const advertId = ADVERT_PAGE.exec(path)?.[1];
  if (advertId) noteView(advertId, memberId);
}

/** One write for all the views since the last. Only their number is kept. */
export async function storeViews(): Promise<void> {
  const views = new Map(unstored);
  unstored.clear();
  if (views.size === 0) return;
  const writes = [...(await ownersOf([...views.keys()]))].flatMap(([_id, ownerId]) => {
    const others = [...(views.get(_id) ?? [])].filter(([reader]) => reader !== ownerId);
    const count = others.reduce((sum, [, times]) => sum + times, 0);
    const update = { $inc: { count }, $setOnInsert: { ownerId } };
    return count > 0 ? { updateOne: { filter: { _id }, update, upsert: true } } : [];
  });
  if (writes.length > 0) await Views.bulkWrite(writes, { ordered: false });
}

export function keepStoringViews(): () => Promise<void> {
  const store = (): Promise<void> =>
    storeViews().catch((error: unknown) => log.warn({ err: error }, 'Some views were not counted'));
  const timer = setInterval(() => void store(), 5000);
  return () => {
    clearInterval(timer);
    return store();
  };
}

export async function forgetViewsOfDeleted(
  changes: AdvertChange[],
  session: ClientSession,
): Promise<void> {
  const ids = changes.flatMap(({ advertId, after }) => (after ? [] : advertId));
  if (ids.length > 0) await Views.deleteMany({ _id: { $in: ids } }, { session });
}

export async function countViews(advertIds: string[]): Promise<Map<string, number>> {
  const found = await Views.find({ _id: { $in: advertIds } }).lean();
  return new Map(found.map(({ _id, count }) => [_id.toString(), count]));
}
