import { MAX_PHOTOS } from '@/lib/photos/photo';
import { settings } from '@/lib/platform/settings';
import type { Offer } from '../sheet/offer';
import type { Remark } from '../sheet/remark';
import { fileNameOf, type Upload } from './files';
import type { StockItem } from './match';
import type { PlannedPhoto } from './model';

const NUMBERED = /^(.+?)(?:[-_ ]\(?\d\)?)?\.\w+$/;

/** The uploaded files, also by the reference that each may be named after: `A-17.jpg`, `A-17_2.jpg`. */
export interface Uploads {
  byName: Map<string, Upload>;
  byReference: Map<string, string[]>;
}

export function indexUploads(byName: Map<string, Upload>, offers: Offer[]): Uploads {
  const references = new Set(offers.map(({ edit }) => edit.reference?.toLowerCase()));
  const byReference = new Map<string, string[]>();
  const stemOf = (name: string): string => name.replace(/\.\w+$/, '');
  for (const name of [...byName.keys()].sort((one, other) =>
    stemOf(one) < stemOf(other) ? -1 : 1,
  )) {
    const reference = [stemOf(name), NUMBERED.exec(name)?.[1]].find(
      (one) => one && references.has(one),
    );
    if (reference) byReference.set(reference, [...(byReference.get(reference) ?? []), name]);
  }
  return { byName, byReference };
}

/** Null for a photo that an earlier import brought and the member has taken off since. */
function resolve(source: string, uploads: Uploads, item?: StockItem): PlannedPhoto | Remark | null {
  const images = item?.advert.images ?? [];
  // By its id, so that an export outlives a change of the site's address.
  const own = images.find(({ _id }) => source.includes(`/photos/${_id}/`));
  if (own)
    return { ...item?.origin?.photos.find(({ photoId }) => photoId === own._id), photoId: own._id };

  const address = /^https?:\/\//i.test(source) ? URL.parse(source) : null;
  const name = fileNameOf(address?.pathname ?? source);
  const upload = uploads.byName.get(name);
  const earlier = item?.origin?.photos.find((photo) => photo.source === source);
  if (earlier && (!upload?.hash || upload.hash === earlier.hash)) {
    return images.some(({ _id }) => _id === earlier.photoId) ? earlier : null;
  }
  if (upload?.problem) return { field: 'photos', key: upload.problem, value: name };
  if (upload) return { source, hash: upload.hash };
  if (!address) return { field: 'photos', key: 'imports.remarks.photoMissing', value: source };
  if (settings().PHOTO_ORIGINS.includes(address.origin)) return { source };
  return { field: 'photos', key: 'imports.remarks.photoElsewhere', value: address.host };
}

/** The advert's photos after the import, unless they stay as they are, and what was left out. */
export function planPhotos(
  { lines, edit }: Offer,
  uploads: Uploads,
  item?: StockItem,
): { photos?: PlannedPhoto[]; notes: Remark[] } {
  const named = [...new Set(lines.flatMap((line) => line.photos))];
  const sources =
    named.length > 0 ? named : uploads.byReference.get(edit.reference?.toLowerCase() ?? '');
  const resolved = (sources ?? []).flatMap((source) => resolve(source, uploads, item) ?? []);
  const photos = resolved.flatMap((one) => ('key' in one ? [] : one));
  const leftOut = resolved.flatMap((one) => ('key' in one ? one : []));
  const notes = [...new Map(leftOut.map((note) => [note.value, note])).values()].slice(
    0,
    MAX_PHOTOS,
  );
  if (photos.length > MAX_PHOTOS)
    notes.push({ field: 'photos', key: 'imports.remarks.tooManyPhotos' });

  const current = item?.advert.images.map(({ _id }) => _id) ?? [];
  // An export names every photo, so one missing from it was taken out. A shop's sheet knows
  // nothing of those added on the site.
  const isExport = named.some((source) => current.some((id) => source.includes(id)));
  const isImported = (id: string): boolean =>
    !!item?.origin?.photos.some(({ photoId }) => photoId === id);
  const staying = current.filter(
    (id) =>
      !photos.some(({ photoId }) => photoId === id) &&
      (leftOut.length > 0 || (!isExport && !isImported(id))),
  );
  const all = [...photos, ...staying.map((photoId): PlannedPhoto => ({ photoId }))].slice(
    0,
    MAX_PHOTOS,
  );
  const hasNew = all.some(({ photoId }) => !photoId);
  const isRearranged = isExport && all.map(({ photoId }) => photoId).join() !== current.join();
  return { photos: hasNew || isRearranged ? all : undefined, notes };
}
