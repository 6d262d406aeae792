export interface Size {
  width: number;
  height: number;
}

/** The size is that of the uncropped picture. */
export interface Photo extends Size {
  _id: string;
}

interface Sources {
  src: string;
  srcSet: string;
}

export const MAX_PHOTOS = 8;
export const MAX_PHOTO_BYTES = 10 * 1024 * 1024;
const LONGEST_SIDE = 1600;

/** 4:5 crops, by width. */
const CARDS = { 'card-280': 280, 'card-400': 400, 'card-560': 560, 'card-800': 800 } as const;
/** The whole picture, by its longer side. */
const WHOLES = { small: 800, medium: 1200, full: LONGEST_SIDE } as const;

export type Variant = keyof typeof CARDS | keyof typeof WHOLES;

function cardSize({ width, height }: Size, wanted: number): Size {
  const scale = Math.min(wanted, width, height * 0.8);
  return { width: Math.round(scale), height: Math.round(scale * 1.25) };
}

export function wholeSize({ width, height }: Size, wanted = LONGEST_SIDE): Size {
  const scale = Math.min(1, wanted / Math.max(width, height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

export interface SizedVariant extends Size {
  variant: Variant;
}

function sized(family: Partial<Record<Variant, number>>, size: (wanted: number) => Size) {
  return Object.entries(family).map(([variant, wanted]): SizedVariant => ({
    variant: variant as Variant,
    ...size(wanted),
  }));
}

const cardsOf = (picture: Size) => sized(CARDS, (wanted) => cardSize(picture, wanted));
const wholesOf = (picture: Size) => sized(WHOLES, (wanted) => wholeSize(picture, wanted));

/** Every copy that is stored of a picture of this size. None is enlarged. */
export function variantsOf(picture: Size): SizedVariant[] {
  return [...cardsOf(picture), ...wholesOf(picture)];
}

export function photoPath(photoId: string, variant: Variant = 'full'): string {
  return `/photos/${photoId}/${variant}.webp`;
}

function srcSetOf(photo: Photo, variants: SizedVariant[]): string {
  // Copies of a small picture share a width, and a srcset may name each width only once.
  const byWidth = new Map(variants.map(({ width, variant }) => [width, variant]));
  return [...byWidth]
    .map(([width, variant]) => `${photoPath(photo._id, variant)} ${width}w`)
    .join(', ');
}

export function cardSources(photo: Photo): Sources {
  return { src: photoPath(photo._id, 'card-400'), srcSet: srcSetOf(photo, cardsOf(photo)) };
}

export function gallerySources(photo: Photo): Sources {
  return { src: photoPath(photo._id, 'medium'), srcSet: srcSetOf(photo, wholesOf(photo)) };
}

export function thumbnailPath(photoId: string): string {
  return photoPath(photoId, 'card-280');
}
