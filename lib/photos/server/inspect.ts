import sharp, { type Metadata } from 'sharp';
import { invalidField } from '@/lib/shared/errors';
import { MAX_PHOTO_BYTES, type Size } from '../photo';

const MAX_PIXELS = 64_000_000;
// JPEG is decoded straight to a smaller size, so it can afford more.
const MAX_JPEG_PIXELS = 120_000_000;

// Checked first, so that sharp never parses SVG, TIFF or anything else that it could.
const SIGNATURES = [
  /^\xff\xd8\xff/,
  /^\x89PNG\r\n/,
  /^GIF8[79]a/,
  /^RIFF.{4}WEBP/s,
  /^\0.{3}ftyp(avi[fs]|hei[cxms]|hev[cxms]|mif1|msf1)/s,
];

/** What a file's header says. The size is that of the upright picture. */
export interface Inspection extends Size {
  isHeic: boolean;
  /** Which of the file's pictures is the main one. */
  page: number;
  /** A colour profile that decoding leaves for us to apply. */
  profile?: Uint8Array | 'p3';
  is16Bit: boolean;
}

async function readHeader(bytes: Buffer, page = 0): Promise<Metadata> {
  try {
    return await sharp(bytes, { page, limitInputPixels: false, failOn: 'error' }).metadata();
  } catch {
    throw invalidField('image', 'photos.errors.unreadable');
  }
}

/** HEIC and AVIF may name Display P3 by number (primaries 12) instead of embedding a profile. */
function namesDisplayP3(bytes: Buffer): boolean {
  const box = bytes.indexOf('colrnclx');
  return box >= 0 && bytes[box + 8] === 0 && bytes[box + 9] === 12;
}

/** libheif would draw the missing tiles of a cut-off file blank, so the box lengths are checked. */
function endsInsidePixels(bytes: Buffer): boolean {
  for (let box = 0; box + 16 <= bytes.length;) {
    const short = bytes.readUInt32BE(box);
    const length = short === 1 ? Number(bytes.readBigUInt64BE(box + 8)) : short;
    if (length < 8) return false;
    if (box + length > bytes.length) return bytes.toString('latin1', box + 4, box + 8) === 'mdat';
    box += length;
  }
  return false;
}

/** Refuses what we would not decode, by the header alone, so the answer never waits in a queue. */
export async function inspect(bytes: Buffer): Promise<Inspection> {
  if (bytes.length > MAX_PHOTO_BYTES) throw invalidField('image', 'common.errors.imageTooLarge');
  const start = bytes.toString('latin1', 0, 12);
  if (!SIGNATURES.some((signature) => signature.test(start))) {
    throw invalidField('image', 'photos.errors.typeNotAllowed');
  }

  const first = await readHeader(bytes);
  const page = first.pagePrimary ?? 0;
  const header = page === 0 ? first : await readHeader(bytes, page);
  if (header.width * header.height > (header.format === 'jpeg' ? MAX_JPEG_PIXELS : MAX_PIXELS)) {
    throw invalidField('image', 'photos.errors.tooManyPixels');
  }

  const isHeic = header.compression === 'hevc';
  if (isHeic && endsInsidePixels(bytes)) throw invalidField('image', 'photos.errors.unreadable');
  const isNamedP3 = header.format === 'heif' && !header.icc && namesDisplayP3(bytes);
  return {
    ...header.autoOrient,
    isHeic,
    page,
    profile: isNamedP3 ? 'p3' : isHeic ? header.icc : undefined,
    is16Bit: header.space === 'rgb16',
  };
}
