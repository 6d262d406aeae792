import { readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';

/** Far enough from grey that a Display P3 file read as sRGB is plainly off. */
export const QUARTERS = {
  topLeft: [200, 40, 40],
  topRight: [40, 160, 60],
  bottomLeft: [40, 70, 200],
  bottomRight: [240, 200, 60],
};

/** Four coloured quarters, which show any turn, mirroring or shift in colour. */
export function quarters(width = 320, height = 240) {
  const pixels = Buffer.from(Object.values(QUARTERS).flat());
  return sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

export function jpeg(width?: number, height?: number): Promise<Buffer> {
  return quarters(width, height).jpeg().toBuffer();
}

/** As a phone saves it: lying on its side, in Display P3, and saying where it was taken. */
export async function phoneJpeg(width = 240, height = 320): Promise<Buffer> {
  return sharp(await quarters(width, height).png().toBuffer())
    .rotate(270)
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '40/1 24/1 31/1' } })
    .jpeg({ quality: 95 })
    .toBuffer();
}

/** `quarters(240, 320)` in Display P3 with a GPS position, encoded once with libheif's `heif-enc`. */
export function phoneHeic(): Buffer {
  return readFileSync(path.join(process.cwd(), 'lib/testing/phone.heic'));
}

/** 202 × 150, so that its rows are padded: red on the left, and transparent on the right. */
export function cutOutHeic(): Buffer {
  return readFileSync(path.join(process.cwd(), 'lib/testing/cut-out.heic'));
}

/** The colour in the middle of each quarter, in the order of `QUARTERS`. */
export async function quarterColours(picture: Buffer): Promise<number[][]> {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  return [0.25, 0.75].flatMap((down) =>
    [0.25, 0.75].map((across) => {
      const pixel = Math.floor(down * info.height) * info.width + Math.floor(across * info.width);
      return [...data.subarray(pixel * info.channels, pixel * info.channels + 3)];
    }),
  );
}
