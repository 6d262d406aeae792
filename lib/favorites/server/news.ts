import type { ClientSession } from 'mongoose';
import type { Advert } from '@/lib/adverts/schema';
import { followAdverts, type AdvertChange } from '@/lib/adverts/server/changes';
import { findAdvert } from '@/lib/adverts/server/queries';
import { notify } from '@/lib/notifications/server/notify';
import { paths } from '@/lib/shared/paths';
import { BY_ADVERT, Favorites, type StoredFavorite } from './model';

/** Few enough that a transaction is short, and requests are answered between two. */
const FAVORITES_PER_STEP = 500;
const LEAST_DROP_PERCENT = 5;

type Kind = 'price-drop' | 'reserved' | 'available-again' | 'sold' | 'removed';

/** What a change may be worth telling, given how the advert stands now. */
function kindOf({ kind, priceCents }: AdvertChange, advert: Advert | null): Kind | undefined {
  if (kind === 'deleted' || kind === 'hidden') return 'removed';
  if (!advert) return undefined;
  if (advert.sold) return kind === 'sold' ? kind : undefined;
  if (kind === 'reserved') return kind;
  if (advert.paused || kind === 'sold') return undefined;
  if (kind === 'released' || kind === 'shown')
    return advert.reserved ? undefined : 'available-again';
  // A price that has been changed again, such as a slip of the finger, is left to that change.
  const stands = advert.priceCents === priceCents;
  return stands && advert.type === 'sell' ? 'price-drop' : undefined;
}

function beats(cents: number, lowestCents: number): boolean {
  return cents < lowestCents && cents * 100 <= lowestCents * (100 - LEAST_DROP_PERCENT);
}

async function tell(
  kind: Kind,
  change: AdvertChange,
  favorites: StoredFavorite[],
  session: ClientSession,
): Promise<void> {
  const { advertId, name, priceCents: price, ownerId: actorId, dealtWithId } = change;
  const told = favorites.filter(
    ({ userId, lowestCents }) =>
      userId.toString() !== dealtWithId && (kind !== 'price-drop' || beats(price, lowestCents)),
  );
  const key = `favorites.news.${kind === 'price-drop' && price === 0 ? 'free' : kind}` as const;
  const path = kind === 'removed' ? paths.favorites : paths.advert({ _id: advertId, name });
  const wasOf = ({ lowestCents }: StoredFavorite): number =>
    kind === 'price-drop' ? lowestCents : price;
  for (const was of new Set(told.map(wasOf))) {
    const userIds = told.filter((one) => wasOf(one) === was).map(({ userId }) => String(userId));
    const sentence = { key, values: { name }, prices: { price, was } };
    await notify(userIds, { kind, sentence, path, advertId, actorId }, session);
  }
  if (kind !== 'price-drop' && kind !== 'available-again') return;
  const shownPrice = { _id: { $in: told.map(({ _id }) => _id) } };
  await Favorites.collection.updateMany(shownPrice, { $min: { lowestCents: price } }, { session });
}

/** Takes one step towards telling members what became of their favorites. */
export const announceToFavorites = followAdverts({
  name: 'favorites',
  wants: ({ kind, priceCents, old }) =>
    kind === 'edited' ? priceCents !== old?.priceCents : kind !== 'published' && kind !== 'paused',
  async handle(change, session, { _id: changeId, resumeAfter = '0'.repeat(24) }) {
    const { advertId } = change;
    const markedBefore = { advertId, _id: { $gt: resumeAfter, $lt: changeId } };
    const found = await Favorites.find(markedBefore, null, { session, hint: BY_ADVERT })
      .sort({ _id: 1 })
      .limit(FAVORITES_PER_STEP)
      .lean();
    const kind = found.length > 0 && kindOf(change, await findAdvert(advertId));
    if (kind) await tell(kind, change, found, session);
    if (change.kind === 'deleted')
      await Favorites.deleteMany({ _id: { $in: found.map(({ _id }) => _id) } }, { session });
    return found[FAVORITES_PER_STEP - 1]?._id.toString();
  },
});
