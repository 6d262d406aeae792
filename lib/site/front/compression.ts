import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzipSync } from 'node:zlib';

export type Encoding = 'br' | 'gzip';

const SMALLEST_WORTH_IT = 1024;
const TEXT = /^text\/|json|xml|javascript/;
const accepts = (name: Encoding): RegExp =>
  new RegExp(String.raw`\b${name}\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))`, 'i');
const BROTLI = accepts('br');
const GZIP = accepts('gzip');

export function isCompressible(type: unknown, body: Buffer): boolean {
  return body.length >= SMALLEST_WORTH_IT && TEXT.test(String(type));
}

export function acceptedEncoding(acceptEncoding = ''): Encoding | undefined {
  if (BROTLI.test(acceptEncoding)) return 'br';
  return GZIP.test(acceptEncoding) ? 'gzip' : undefined;
}

function brotliOptions(body: Buffer, quality: number): { params: Record<number, number> } {
  const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_SIZE_HINT } = constants;
  return { params: { [BROTLI_PARAM_QUALITY]: quality, [BROTLI_PARAM_SIZE_HINT]: body.length } };
}

/** Synchronous on purpose: in the thread pool a page would queue behind photos and passwords. */
export function compressQuickly(body: Buffer, encoding: Encoding): Buffer {
  return encoding === 'br' ? brotliCompressSync(body, brotliOptions(body, 3)) : gzipSync(body);
}

/** Far slower, so off the event loop, and only for files that never change. */
export function compressThoroughly(body: Buffer): Promise<Buffer> {
  return promisify(brotliCompress)(body, brotliOptions(body, constants.BROTLI_MAX_QUALITY));
}
