import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { Refusal } from '@/lib/shared/errors';

const MAX_PARTS = 300;

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Parses a chunk at a time, where `Response.formData` would hold the thread for a whole photo. */
export async function readMultipart(chunks: Chunks, type: string): Promise<[string, unknown][]> {
  const parts: [string, () => string | File][] = [];
  const limits = { parts: MAX_PARTS, fieldSize: Infinity };
  const parser = new Busboy({ headers: { 'content-type': type }, limits });
  parser
    .on('field', (name, value) => parts.push([name, () => value]))
    .on('file', (name, stream, fileName = '', _encoding, fileType) => {
      const pieces: Buffer<ArrayBuffer>[] = [];
      stream.on('data', (piece: Buffer<ArrayBuffer>) => pieces.push(piece));
      stream.on('error', (error) => parser.destroy(error));
      parts.push([name, () => new File(pieces, fileName, { type: fileType })]);
    })
    .on('partsLimit', () => {
      parser.destroy(new Refusal('VALIDATION_ERROR', 'limits.errors.tooManyFields'));
    });
  await pipeline(chunks, parser);
  return parts.map(([name = '', value]) => [name, value()]);
}
