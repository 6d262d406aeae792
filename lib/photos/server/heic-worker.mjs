// The thread that decodes one HEIC, which sharp's own build cannot. The pixels come out upright.
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import sharp from 'sharp';

/**
 * The little of libheif that is used here, which its own types leave out.
 * @typedef {{ data: Uint8Array, width: number, height: number, stride: number }} Channel
 * @typedef {{
 *   HeifDecoder: new () => { decode(bytes: Uint8Array): { handle: unknown }[] },
 *   heif_colorspace: { heif_colorspace_RGB: unknown },
 *   heif_chroma: { heif_chroma_interleaved_RGB: unknown, heif_chroma_interleaved_RGBA: unknown },
 *   heif_image_handle_has_alpha_channel(handle: unknown): number,
 *   heif_js_decode_image2(...args: unknown[]): Promise<{ channels?: Channel[] }>,
 * }} Libheif
 */

const require = createRequire(import.meta.url);
/** @type {Libheif} */
const libheif = require('libheif-js/wasm-bundle');
const { bytes, source, full } = /** @type {import('./worker-pool').ResizeRequest} */ (workerData);

const picture = new libheif.HeifDecoder().decode(bytes)[source.page];
if (!picture) throw new Error('The HEIC has no main picture.');

const hasAlpha = libheif.heif_image_handle_has_alpha_channel(picture.handle);
const { channels: [pixels] = [] } = await libheif.heif_js_decode_image2(
  picture.handle,
  libheif.heif_colorspace.heif_colorspace_RGB,
  libheif.heif_chroma[hasAlpha ? 'heif_chroma_interleaved_RGBA' : 'heif_chroma_interleaved_RGB'],
);
if (!pixels) throw new Error('The HEIC could not be decoded.');

// The rows' padding is closed up in place, because a copy of 12 megapixels takes another 36 MB.
const { data, width, height, stride } = pixels;
const channels = hasAlpha ? 4 : 3;
const rowBytes = width * channels;
for (let row = 1; row < height; row++) {
  data.copyWithin(row * rowBytes, row * stride, row * stride + rowBytes);
}
const resized = await sharp(data, { raw: { width, height, channels } })
  .resize({ ...full, fit: 'fill' })
  .flatten({ background: 'white' })
  .raw()
  .toBuffer();
parentPort?.postMessage(resized);
