// The process that decodes and resizes uploads. Plain JavaScript, as Node runs it unbundled.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

/** @import { Sharp } from 'sharp' */
/** @import { ResizeRequest, Outcome } from './worker-pool' */

sharp.cache(false);
sharp.concurrency(1);
// If a huge picture exhausts the memory, Linux should kill this process and not the database.
writeFile('/proc/self/oom_score_adj', '1000').catch(() => undefined);

/** @param {ResizeRequest} order */
async function open(order) {
  const { bytes, source, full } = order;
  if (!source.isHeic) {
    // The stricter default would refuse the harmless oddities of many phones' JPEGs.
    const picture = sharp(bytes, { page: source.page, autoOrient: true, failOn: 'error' });
    // Left at 16 bits, a picture with a profile would be converted to Display P3, not sRGB.
    return source.is16Bit ? picture.pipelineColourspace('srgb') : picture;
  }
  // A thread for each picture, because WebAssembly memory is only given back with its thread.
  const thread = new Worker(new URL('./heic-worker.mjs', import.meta.url), { workerData: order });
  try {
    const [pixels] = await once(thread, 'message');
    return sharp(pixels, { raw: { ...full, channels: 3 } });
  } finally {
    await thread.terminate();
  }
}

async function displayP3() {
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'white' } });
  const { icc } = await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata();
  return /** @type {Buffer} */ (icc);
}

/**
 * sharp converts from an embedded profile but cannot assign one, so the pixels go through a PNG
 * that is given an iCCP chunk.
 * @param {Sharp} picture
 * @param {Uint8Array} profile
 */
async function withProfile(picture, profile) {
  const png = await picture.png({ compressionLevel: 0 }).toBuffer();
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  const headerEnd = 33;
  const tagged = Buffer.concat([png.subarray(0, headerEnd), chunk, png.subarray(headerEnd)]);
  return sharp(tagged, { failOn: 'error' });
}

const PLASTER = [245, 243, 236];
const GROUND_SAMPLE = 32;
/** Edges whose colours deviate this much from their mean, out of 255, are not a plain backdrop. */
const BUSY = 16;
const MOST_WASH = 0.7;

/**
 * The colour to set a picture on: that of the two long edges, which will touch it. A plain backdrop
 * simply carries on, and the busier the edges are, the more it is washed with the page's plaster.
 * @param {Sharp} picture
 * @param {boolean} isTall
 */
async function backgroundOf(picture, isTall) {
  const small = picture.resize(GROUND_SAMPLE, GROUND_SAMPLE, { fit: 'fill' });
  const pixels = await small
    .rotate(isTall ? 90 : 0)
    .raw()
    .toBuffer();
  const row = pixels.length / GROUND_SAMPLE;
  const edges = Buffer.concat([pixels.subarray(0, row), pixels.subarray(-row)]);
  const { channels } = await sharp(edges, {
    raw: { width: GROUND_SAMPLE, height: 2, channels: 3 },
  }).stats();
  const wash = MOST_WASH * Math.min(1, Math.max(...channels.map(({ stdev }) => stdev)) / BUSY) ** 2;
  const [r, g, b] = channels.map(({ mean }, at) =>
    Math.round(mean * (1 - wash) + (PLASTER[at] ?? 0) * wash),
  );
  return { r, g, b };
}

/** @param {ResizeRequest} order */
async function makeCopies(order) {
  const { profile } = order.source;
  let picture = (await open(order))
    .resize({ ...order.full, fit: 'fill' })
    .flatten({ background: 'white' });
  if (profile) picture = await withProfile(picture, profile === 'p3' ? await displayP3() : profile);
  // Bare pixels, so no metadata can reach a copy.
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };

  const background = await backgroundOf(sharp(data, { raw }), raw.height > raw.width);

  const copies = [];
  for (const { width, height, fit } of order.variants) {
    const copy = sharp(data, { raw }).resize(width, height, { fit, background });
    copies.push(await copy.webp({ quality: 78, effort: 3 }).toBuffer());
  }
  return copies;
}

/** @param {Outcome} outcome */
const answer = (outcome) => process.send?.(outcome);

process.on('message', (/** @type {ResizeRequest} */ order) => {
  // V8 is in no hurry to free the last picture's pixels, which lie outside its heap.
  globalThis.gc?.();
  makeCopies(order).then(
    (copies) => answer({ copies }),
    (error) => answer({ failure: String(error) }),
  );
});

// Ctrl-C reaches the whole process group. The server finishes its uploads, then disconnects.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
