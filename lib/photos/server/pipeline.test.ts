import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { withDatabase } from '@/lib/testing/database';
import {
  cutOutHeic,
  jpeg,
  phoneHeic,
  phoneJpeg,
  quarterColours,
  QUARTERS,
  quarters,
} from '@/lib/testing/pictures';
import { cardSources, gallerySources, MAX_PHOTO_BYTES, variantsOf, wholeSize } from '../photo';
import { inspect } from './inspect';
import { Photos } from './model';
import { storePhoto } from './photos';
import { servePhoto } from './serve';
import { makeCopies } from './worker-pool';

withDatabase();

const OWNER = 'a'.repeat(24);

async function copyOf(photoId: string, variant = 'full') {
  return Buffer.from(await (await servePhoto(photoId, `${variant}.webp`, null)).arrayBuffer());
}

async function expectColours(picture: Buffer, expected: number[][], tolerance = 6) {
  const found = (await quarterColours(picture)).flat();
  const errors = expected.flat().map((value, index) => Math.abs(value - found[index]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(tolerance);
}

function refusal(key: string) {
  return { status: 400, details: { fields: [{ field: 'image', key }] } };
}

const upright = () => quarters(240, 320);

/** The same pixels, with the embedded profile swapped for the code that names Display P3. */
function withNamedP3(heic: Buffer) {
  const changed = Buffer.from(heic);
  changed.write('colrnclx\0\x0c\0\x0d\0\x06\x80', heic.indexOf('colrprof'), 'latin1');
  return changed;
}

const FORMATS: Record<string, () => Buffer | Promise<Buffer>> = {
  'a phone JPEG': phoneJpeg,
  'a phone HEIC': phoneHeic,
  'a HEIC that names its colour space': () => withNamedP3(phoneHeic()),
  PNG: () => upright().png().toBuffer(),
  '16-bit PNG': () => upright().toColourspace('rgb16').png().toBuffer(),
  '16-bit PNG with a profile': () =>
    upright().toColourspace('rgb16').withIccProfile('p3').png().toBuffer(),
  WebP: () => upright().withIccProfile('p3').webp({ lossless: true }).toBuffer(),
  GIF: () => upright().gif().toBuffer(),
  AVIF: () => upright().avif({ effort: 0, quality: 90 }).toBuffer(),
};

test.each(Object.keys(FORMATS))('%s comes out upright, in sRGB and bare', async (format) => {
  const photo = await storePhoto(OWNER, await FORMATS[format]());
  expect(photo).toMatchObject({ width: 240, height: 320 });
  const full = await copyOf(photo._id);
  await expectColours(full, Object.values(QUARTERS));
  // A WebP that starts with its pixels has no room for EXIF, XMP, a profile or transparency.
  expect(full.toString('latin1', 8, 16)).toBe('WEBPVP8 ');
});

test('the phone fixtures do carry a position and a profile', async () => {
  for (const bytes of [await phoneJpeg(), phoneHeic()]) {
    const { exif, icc } = await sharp(bytes).metadata();
    expect([exif, icc]).not.toContain(undefined);
  }
});

test('transparency becomes white', async () => {
  const clear = await upright().ensureAlpha(0).png().toBuffer();
  const photo = await storePhoto(OWNER, clear);
  await expectColours(await copyOf(photo._id), Array(4).fill([255, 255, 255]));
});

test('so does that of a HEIC, whose rows stay in line', async () => {
  const photo = await storePhoto(OWNER, cutOutHeic());
  const row = [
    [200, 40, 40],
    [255, 255, 255],
  ];
  await expectColours(await copyOf(photo._id), [...row, ...row]);
});

test.each([
  [2400, 1800, 1600, 1200],
  [1, 1, 1, 1],
  [5000, 1, 1600, 1],
])('every copy of %i × %i has the size that srcset promises', async (w, h, width, height) => {
  const photo = await storePhoto(OWNER, await jpeg(w, h));
  expect(photo).toMatchObject({ width, height });
  for (const { variant, fit, ...size } of variantsOf(photo)) {
    expect(await sharp(await copyOf(photo._id, variant)).metadata()).toMatchObject(size);
  }
});

test('no copy is empty or enlarged, and no srcset repeats a width', () => {
  const side = fc.integer({ min: 1, max: 12_000 });
  const property = fc.property(side, side, (width, height) => {
    const photo = { _id: OWNER, ...wholeSize({ width, height }) };
    for (const copy of variantsOf(photo)) {
      expect(Math.min(copy.width, copy.height)).toBeGreaterThan(0);
      const scales = [copy.width / width, copy.height / height];
      expect(
        copy.fit === 'contain' ? Math.min(...scales) : Math.max(...scales),
      ).toBeLessThanOrEqual(1);
    }
    for (const { srcSet } of [cardSources(photo), gallerySources(photo)]) {
      const widths = srcSet.match(/ \d+w/g)!;
      expect(new Set(widths).size).toBe(widths.length);
    }
  });
  fc.assert(property, { seed: 1 });
});

describe('a card', () => {
  const red = [220, 30, 30];
  const blue = [30, 60, 200];

  /** A blue picture, with a red stripe across each end of its longer side. */
  async function cardOf(width: number, height: number, stripe: string) {
    const ends =
      width > height ? `width="${stripe}" height="100%"` : `width="100%" height="${stripe}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <rect width="100%" height="100%" fill="rgb(${blue})"/>
      <rect ${ends} fill="rgb(${red})"/>
      <rect ${ends} fill="rgb(${red})" transform="rotate(180 ${width / 2} ${height / 2})"/>
    </svg>`;
    const photo = await storePhoto(OWNER, await sharp(Buffer.from(svg)).png().toBuffer());
    const card = sharp(await copyOf(photo._id, 'square-280')).rotate(width > height ? 0 : 90);
    const pixels = await card.raw().toBuffer();
    return (x: number, y: number) => [...pixels.subarray((y * 280 + x) * 3).subarray(0, 3)];
  }
  const apart = (one: number[], other: number[]) =>
    Math.max(...one.map((value, at) => Math.abs(value - other[at])));

  test.each([
    [900, 300],
    [300, 900],
    [800, 600],
  ])('shows all of %i × %i, on a paler ground of its colour', async (width, height) => {
    const at = await cardOf(width, height, '6%');
    for (const x of [4, 275]) expect(apart(at(x, 140), red)).toBeLessThan(20);
    const [r, , b] = at(140, 4);
    expect(r).toBeGreaterThan(170);
    expect(b).toBeGreaterThan(r + 20);
  });

  test('carries a plain backdrop on', async () => {
    expect(apart((await cardOf(900, 300, '0'))(140, 4), blue)).toBeLessThan(8);
  });

  test('is filled by a photo that loses no more than a fifth', async () => {
    const at = await cardOf(750, 600, '13%');
    expect(apart(at(140, 2), blue)).toBeLessThan(20);
    for (const x of [2, 277]) expect(apart(at(x, 140), red)).toBeLessThan(20);
  });
});

test('other kinds of file are refused, whatever sharp could do with them', async () => {
  const files = [
    Buffer.alloc(0),
    Buffer.from('%PDF-1.7'),
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0'),
    await upright().tiff().toBuffer(),
  ];
  for (const file of files) {
    await expect(storePhoto(OWNER, file)).rejects.toMatchObject(
      refusal('photos.errors.typeNotAllowed'),
    );
  }
});

test.each(Object.keys(FORMATS))('%s cut short is refused, and leaves nothing', async (format) => {
  const whole = await FORMATS[format]();
  for (const length of [20, Math.floor(whole.length * 0.9)]) {
    await expect(storePhoto(OWNER, whole.subarray(0, length))).rejects.toMatchObject(
      refusal('photos.errors.unreadable'),
    );
  }
  expect(await Photos.countDocuments()).toBe(0);
});

test('a cut-off HEIC is refused before decoding, which would forgive missing tiles', async () => {
  await expect(inspect(phoneHeic().subarray(0, -1))).rejects.toMatchObject(
    refusal('photos.errors.unreadable'),
  );
});

test('10 MiB is accepted and one byte more is not', async () => {
  const padded = async (length: number) => Buffer.concat([await jpeg()], length);
  await expect(storePhoto(OWNER, await padded(MAX_PHOTO_BYTES))).resolves.toBeDefined();
  await expect(storePhoto(OWNER, await padded(MAX_PHOTO_BYTES + 1))).rejects.toMatchObject(
    refusal('common.errors.imageTooLarge'),
  );
});

test('the pixel limits are judged from the header', async () => {
  const png = await upright().png().toBuffer();
  const pngOf = (width: number, height: number) => {
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(height, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    return inspect(png);
  };
  const jpg = await jpeg();
  const frame = jpg.indexOf(Buffer.from([0xff, 0xc0]));
  const jpegOf = (width: number, height: number) => {
    jpg.writeUInt16BE(height, frame + 5);
    jpg.writeUInt16BE(width, frame + 7);
    return inspect(jpg);
  };
  const tooMany = refusal('photos.errors.tooManyPixels');
  await expect(pngOf(8000, 8000)).resolves.toMatchObject({ width: 8000 });
  await expect(pngOf(8001, 8000)).rejects.toMatchObject(tooMany);
  await expect(pngOf(60_000, 60_000)).rejects.toMatchObject(tooMany);
  await expect(jpegOf(12_000, 10_000)).resolves.toMatchObject({ width: 12_000 });
  await expect(jpegOf(12_001, 10_000)).rejects.toMatchObject(tooMany);
});

test('a full queue turns uploads away, and takes them again once it has drained', async () => {
  const bytes = Buffer.concat([await jpeg(8, 8)], MAX_PHOTO_BYTES);
  const source = await inspect(bytes);
  const order = { bytes, source, full: wholeSize(source), variants: [] };
  const queued = Array.from({ length: 16 }, () => makeCopies(order));
  await expect(makeCopies(order)).rejects.toMatchObject({ status: 429, key: 'photos.errors.busy' });
  await Promise.all(queued);
  await expect(makeCopies(order)).resolves.toEqual([]);
});
