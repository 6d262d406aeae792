import type { ClientSession, PipelineStage } from 'mongoose';
import type { AdvertFlag } from '../schema';
import { Adverts, type StoredAdvert } from './model';
import { revise } from './revise';

type Flags = Record<AdvertFlag, boolean>;

/** An advert as a deal sees it, within one transaction. */
export interface DealAdvert extends Pick<
  StoredAdvert,
  'name' | 'type' | 'priceCents' | 'hidden' | 'paused'
> {
  _id: string;
  ownerId: string;
  flags: Flags;
  setFlags: (flags: Flags, dealtWithId?: string) => Promise<void>;
}

/** Includes hidden adverts, whose reservation a lost deal must still release. */
export async function findDealAdverts(
  ids: string[],
  session: ClientSession,
): Promise<DealAdvert[]> {
  const found = await Adverts.find({ _id: { $in: ids } }, null, { session }).lean();
  return found.map((stored) => {
    const { _id, ownerId, name, type, priceCents, hidden, paused, reserved, sold } = stored;
    return {
      ...{ _id: _id.toString(), ownerId: ownerId.toString() },
      ...{ name, type, priceCents, hidden, paused, flags: { reserved, sold } },
      async setFlags(flags, dealtWithId) {
        if (flags.reserved === reserved && flags.sold === sold) return;
        await revise(stored, flags, session, dealtWithId);
      },
    };
  });
}

/** What `joinAdverts` adds to each document. */
export interface WithAdverts {
  adverts: Pick<StoredAdvert, '_id' | 'photos' | 'reserved'>[];
}

/** A `$lookup` of the visible adverts that a field names, which saves hot paths a round trip. */
export function joinAdverts(localField: string): PipelineStage.Lookup {
  const pipeline = [{ $match: { hidden: false } }, { $project: { photos: 1, reserved: 1 } }];
  return {
    $lookup: {
      from: Adverts.collection.name,
      localField,
      foreignField: '_id',
      pipeline,
      as: 'adverts',
    },
  };
}
