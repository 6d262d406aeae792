import { Types, type ClientSession } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { hashToken } from '@/lib/platform/secret';
import { Refusal } from '@/lib/shared/errors';
import type { Byline } from '@/lib/users/server/queries';
import { holdActiveUser } from '@/lib/users/server/accounts';
import { MAX_ADVERTS_PER_MEMBER, type Advert, type AdvertInput } from '../schema';
import { changeOf, recordChanges } from './changes';
import { arrangePhotos, contentsOf, requireFreeReference, storeImage } from './contents';
import { relist } from './listing';
import { Adverts, type StoredAdvert } from './model';
import { toOwnAdvert } from './present';

/** Publishes in the caller's transaction. A repeated `idempotencyKey` gives the first advert. */
export async function insertAdvert(
  memberId: string,
  input: Omit<AdvertInput, 'image'> & { firstPhotoId?: string; idempotencyKey?: string },
  session: ClientSession,
): Promise<StoredAdvert> {
  const ownerId = new Types.ObjectId(memberId);
  const { idempotencyKey } = input;
  const contents = contentsOf(input);
  // This also puts one member's publications in line, so the two checks below cannot race.
  await holdActiveUser(memberId, session);
  const first =
    idempotencyKey &&
    (await Adverts.findOne({ idempotencyKey, ownerId }, null, { session }).lean());
  if (first) return first;
  if ((await Adverts.countDocuments({ ownerId }, { session })) >= MAX_ADVERTS_PER_MEMBER) {
    throw new Refusal('VALIDATION_ERROR', 'adverts.errors.tooManyAdverts');
  }
  await requireFreeReference(memberId, contents.reference, session);

  const now = new Date();
  const _id = orderedId(now);
  const advert: StoredAdvert = {
    _id,
    ownerId,
    ...contents,
    photos: await arrangePhotos({ _id, ownerId, photos: [] }, input, session),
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
}

/** Repeating a `requestKey` returns the advert that it first published. */
export async function publishAdvert(
  owner: Byline & { _id: string },
  { image, ...input }: AdvertInput,
  requestKey?: string,
): Promise<Advert> {
  const idempotencyKey = requestKey ? hashToken(requestKey) : undefined;
  const isRepeat =
    idempotencyKey && image && (await Adverts.exists({ idempotencyKey, ownerId: owner._id }));
  const firstPhotoId = isRepeat ? undefined : await storeImage(owner._id, image);
  const stored = await inTransaction((session) =>
    insertAdvert(owner._id, { ...input, firstPhotoId, idempotencyKey }, session),
  );
  return toOwnAdvert(stored, owner);
}
