// The thread that decodes one HEIC, which sharp's own build cannot. The pixels come out upright.
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const { bytes, page } = /** @type {{ bytes: Uint8Array, page: number }} */ (workerData);

const picture = (await decode.all({ buffer: bytes }))[page];
if (!picture) throw new Error('The HEIC has no main picture.');

const pixels = await picture.decode();
parentPort?.postMessage(pixels, [/** @type {ArrayBuffer} */ (pixels.data.buffer)]);
