import { writeFile, type FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import type { SpooledFile } from '@/lib/platform/spooled-file';
import { Refusal } from '@/lib/shared/errors';
import { fieldsOf } from '@/lib/shared/parse';
import { chunksOf, readBody, unreadable, type BodyLimit } from './read-body';
import { withScratchFile } from './spool';

const LIMITS = { fields: 50, fieldSize: 20_000, files: 5000 };
const READ_BYTES = 256 * 1024;

/** A file's own streams would close the handle that the others share. */
async function* rangeOf(scratch: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  for (let at = start; at < end; at += READ_BYTES) {
    const length = Math.min(READ_BYTES, end - at);
    yield (await scratch.read(Buffer.alloc(length), 0, length, at)).buffer;
  }
}

/** The files lie end to end in `scratch`. Empty ones are what a browser sends when none was chosen. */
async function readInto(
  scratch: FileHandle,
  request: Request,
  limit: BodyLimit,
): Promise<[string, unknown][]> {
  const parts: [string, string | SpooledFile][] = [];
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const parser = new Busboy({ headers, limits: LIMITS });
  const refuse = (): void =>
    void parser.destroy(new Refusal('VALIDATION_ERROR', 'limits.errors.tooManyFields'));
  let written = Promise.resolve(0);

  async function append(
    field: string,
    name: string,
    content: Readable,
    offset: number,
  ): Promise<number> {
    await writeFile(scratch, content);
    const size = (await scratch.stat()).size - offset;
    const stream = (start = 0, end = size): Readable =>
      Readable.from(rangeOf(scratch, offset + start, offset + Math.min(end, size)), {
        objectMode: false,
      });
    if (size > 0 || name) parts.push([field, { name, size, stream }]);
    return offset + size;
  }

  parser
    .on('field', (field, value) => parts.push([field, value]))
    .on('file', (field, content, name = '') => {
      content.on('error', (error) => parser.destroy(error));
      written = written.then((offset) => append(field, name, content, offset));
      written.catch((error: Error) => parser.destroy(error));
    })
    .on('fieldsLimit', refuse)
    .on('filesLimit', refuse);
  await pipeline(chunksOf(request, limit), parser);
  await written;
  return parts;
}

/** For a call that `readsOwnBody`: hands `use` the fields of a form whose files stay on disk. */
export async function withLargeForm<Result>(
  request: Request,
  { sender, ...limit }: BodyLimit & { sender: string },
  use: (fields: unknown) => Promise<Result>,
): Promise<Result> {
  if (!/^multipart\/form-data/i.test(request.headers.get('content-type') ?? '')) {
    return use(await readBody(request));
  }
  return withScratchFile(sender, async (scratch) =>
    use(fieldsOf(await readInto(scratch, request, limit).catch(unreadable))),
  );
}
