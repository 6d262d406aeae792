import { Types } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { hashToken } from '@/lib/platform/secret';
import { Refusal } from '@/lib/shared/errors';
import type { User } from '@/lib/users/schema';
import { holdActiveUser } from '@/lib/users/server/accounts';
import type { Advert, AdvertInput } from '../schema';
import { changeOf, recordChanges } from './changes';
import { arrangePhotos, contentsOf, requireFreeReference, storeImage } from './contents';
import { relist } from './listing';
import { Adverts, type StoredAdvert } from './model';
import { toOwnAdvert } from './present';

const MAX_ADVERTS_PER_MEMBER = 2000;

/** Repeating a `requestKey` returns the advert that it first published. */
export async function publishAdvert(
  owner: Pick<User, '_id' | 'username'>,
  input: AdvertInput,
  requestKey?: string,
): Promise<Advert> {
  const ownerId = new Types.ObjectId(owner._id);
  const idempotencyKey = requestKey ? hashToken(requestKey) : undefined;
  const contents = contentsOf(input);
  const isRepeat =
    idempotencyKey && input.image && (await Adverts.exists({ idempotencyKey, ownerId }));
  const firstPhotoId = isRepeat ? undefined : await storeImage(owner._id, input.image);

  const stored = await inTransaction(async (session): Promise<StoredAdvert> => {
    // This also puts one member's publications in line, so the two checks below cannot race.
    await holdActiveUser(owner._id, session);
    const first =
      idempotencyKey &&
      (await Adverts.findOne({ idempotencyKey, ownerId }, null, { session }).lean());
    if (first) return first;
    if ((await Adverts.countDocuments({ ownerId }, { session })) >= MAX_ADVERTS_PER_MEMBER) {
      throw new Refusal('VALIDATION_ERROR', 'adverts.errors.tooManyAdverts');
    }

    await requireFreeReference(owner._id, contents.reference, session);
    const now = new Date();
    const _id = orderedId(now);
    const photos = await arrangePhotos(
      { _id, ownerId, photos: [] },
      { photoIds: input.photoIds, firstPhotoId },
      session,
    );
    const advert: StoredAdvert = {
      _id,
      ownerId,
      ...contents,
      photos,
      reserved: false,
      sold: false,
      hidden: false,
      idempotencyKey,
      createdAt: now,
      updatedAt: now,
    };
    await Adverts.create([advert], { session });
    await relist(advert, session);
    await recordChanges([changeOf('published', advert)], session);
    return advert;
  });
  return toOwnAdvert(stored, owner.username);
}
