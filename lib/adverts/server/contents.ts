import type { ClientSession } from 'mongoose';
import { MAX_PHOTOS, type Photo } from '@/lib/photos/photo';
import { attachPhotos, storePhoto } from '@/lib/photos/server/photos';
import { findPlace } from '@/lib/places/server/places';
import { invalidField } from '@/lib/shared/errors';
import type { AdvertInput } from '../schema';
import type { StoredAdvert } from './model';

type Contents = Pick<StoredAdvert, 'name' | 'description' | 'priceCents' | 'type' | 'tags'> &
  Pick<StoredAdvert, 'condition' | 'widthCm' | 'depthCm' | 'heightCm' | 'comesApart' | 'place'>;

/** A field left out keeps its value, and an empty one loses it. */
function updated<Value>(
  sent: Value | null | undefined,
  current: Value | undefined,
): Value | undefined {
  return sent === undefined ? current : (sent ?? undefined);
}

function placeOf(placeId: string, current: StoredAdvert['place']): StoredAdvert['place'] {
  if (placeId === current?.id) return current;
  const place = findPlace(placeId);
  if (!place) throw invalidField('placeId', 'adverts.errors.placeUnknown');
  return { id: place.id, name: place.name, latitude: place.latitude, longitude: place.longitude };
}

/** What an advert says once `input` is laid over what it said before. */
export function contentsOf(input: AdvertInput, current: Partial<Contents> = {}): Contents {
  const placeId = updated(input.placeId, current.place?.id);
  return {
    name: input.name.replace(/\s+/g, ' '),
    description: input.description,
    priceCents: input.price,
    type: input.type,
    tags: input.tags,
    condition: updated(input.condition, current.condition),
    widthCm: updated(input.widthCm, current.widthCm),
    depthCm: updated(input.depthCm, current.depthCm),
    heightCm: updated(input.heightCm, current.heightCm),
    comesApart: updated(input.comesApart, current.comesApart),
    place: placeId ? placeOf(placeId, current.place) : undefined,
  };
}

/** Runs before the transaction, which GridFS would ignore. If that fails, the sweep removes it. */
export async function storeImage(
  ownerId: string,
  { image }: AdvertInput,
): Promise<Photo | undefined> {
  return image && storePhoto(ownerId, Buffer.from(await image.arrayBuffer()));
}

/** `photoIds` replaces the list, and a file sent as `image` replaces its first photo. */
export function arrangePhotos(
  advert: Pick<StoredAdvert, '_id' | 'ownerId' | 'photos'>,
  { photoIds, image }: { photoIds?: string[]; image?: Photo },
  session: ClientSession,
): Promise<Photo[]> | Photo[] {
  if (!photoIds && !image) return advert.photos;
  const listed = photoIds ?? advert.photos.map(({ _id }) => _id);
  const ids = image ? [image._id, ...listed.slice(1, MAX_PHOTOS)] : listed;
  return attachPhotos(advert._id.toString(), advert.ownerId.toString(), ids, session);
}
