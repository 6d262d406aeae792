import type { Offer, Values } from '../sheet/offer';
import type { LaterPrice } from '../sheet/prices';
import { keysOfMangled } from '../sheet/references';
import { saidOf, type Said } from './compare';

/** A photo that the advert has, an uploaded file, another advert's photo, or an address to fetch. */
export interface PlannedPhoto {
  /** How the sheet names it. Missing on one that was added on the site. */
  source?: string;
  photoId?: string;
  /** Of the uploaded file. */
  hash?: string;
  path?: string;
  copyOf?: string;
}

/** What imports and exports remember of a row. It outlives the row's advert. */
export interface Memory {
  handle?: string;
  /** The row's number when it was first seen, which orders namesakes. */
  row?: number;
  /** In the member's own sheet. */
  said?: Said;
  /** What `said.price` becomes as the sheet's sales end, the earliest first. */
  laterPrices?: LaterPrice[];
  /** That sheet has our template's headings, and so looks like an export without its ids. */
  isTemplate?: boolean;
  /** In the site's exports, the latest first. Downloading one says nothing of the other sheet. */
  exported?: Said[];
  /** Those that imports brought, also if the member has taken them off. */
  photos?: PlannedPhoto[];
  /** The ids of photos that the row no longer names, and that stay until their successors come. */
  leaving?: string[];
  /** The row was wrong, skipped or left out, and never had an advert. */
  isUnpublished?: boolean;
}

export interface LiveAdvert {
  values: Values;
  /** Alone, and as an export writes it. */
  townNames?: string[];
  photoIds: string[];
  /** Unsold or, once it is sold, how many marking it available brings back. */
  units: number;
  hasSales: boolean;
  isRemoved: boolean;
  /** How many units deals hold. Missing when it has no open deal. */
  held?: number;
}

/** An advert of the member's, or a remembered row that has none. */
export interface Known extends Memory {
  _id: string;
  advert?: LiveAdvert;
  /** The sheet at hand has the export's headings, but no ids. */
  mayBeExported?: boolean;
}

const OUR_ID = /^[\da-f]{24}$/i;
/** More than an advert can hold, as some may be missing. */
const MOST_PHOTOS_SAID = 24;

/** The shop's own name for a product. An id that is not one of ours is one too. */
export function handleOf({ lines: [{ cells }] }: Offer): string | undefined {
  return (cells.handle || (OUR_ID.test(cells.id) ? '' : cells.id)).slice(0, 255) || undefined;
}

/** By its id, so that an export outlives a change of the site's address. */
export const photoIdIn = (source: string): string | undefined =>
  /\/photos\/([\da-f]{24})\//.exec(source)?.[1];

export function saidIn({ values, photos, lines }: Offer): Said {
  const sources = photos.slice(0, MOST_PHOTOS_SAID).map((source) => photoIdIn(source) ?? source);
  const [mangled] = keysOfMangled(lines[0].cells.reference);
  return {
    ...saidOf(values),
    ...(sources.length > 0 && { photos: sources.join('\n') }),
    ...(mangled && { mangled }),
  };
}

/** A hidden row has no status, and is as unlike one on sale as a sold one is. */
export const markOf = ({ skip }: Offer): Said => (skip ? { status: 'skipped' } : {});
