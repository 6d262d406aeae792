import type { Readable } from 'node:stream';

/** An uploaded file that is too large for memory. It can be read until its call is answered. */
export interface SpooledFile {
  name: string;
  size: number;
  /** From `start` up to, and without, `end`. */
  stream(start?: number, end?: number): Readable;
}
