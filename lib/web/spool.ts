import { randomUUID } from 'node:crypto';
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '@/lib/shared/errors';
import type { Chunks } from './multipart';

// These bound the disk that uploads can take.
const MAX_AT_ONCE = 240;
const MAX_AT_ONCE_EACH = 24;
const RETRY_SECONDS = 10;
const BLOCK_BYTES = 48 * 1024;

/** Who is sending each upload in progress. */
const senders: string[] = [];
let lastRead: Promise<unknown> = Promise.resolve();

/** The file is unlinked at once, so that nothing is left behind however the process ends. */
async function openScratchFile(): Promise<FileHandle> {
  const path = join(/* turbopackIgnore: true */ tmpdir(), `rastro-upload-${randomUUID()}`);
  const file = await open(/* turbopackIgnore: true */ path, 'wx+', 0o600);
  await rm(/* turbopackIgnore: true */ path);
  return file;
}

/** Gathers small chunks, since some clients send a few bytes at a time and each disk write costs. */
async function* inBlocks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size < BLOCK_BYTES) continue;
    yield Buffer.concat(held.splice(0));
    size = 0;
  }
  yield Buffer.concat(held);
}

/** Lends an upload a file on disk, unless too many are in progress. */
export async function withScratchFile<Result>(
  sender: string,
  use: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const own = senders.filter((other) => other === sender);
  if (senders.length >= MAX_AT_ONCE || own.length >= MAX_AT_ONCE_EACH) {
    const details = { retryAfterSeconds: RETRY_SECONDS };
    throw new Refusal('TOO_MANY_REQUESTS', 'limits.errors.tooManyUploads', details);
  }
  senders.push(sender);
  let file: FileHandle | undefined;
  try {
    file = await openScratchFile();
    return await use(file);
  } finally {
    senders.splice(senders.indexOf(sender), 1);
    await file?.close();
  }
}

/**
 * Keeps an upload on disk until all of it has come, so that a slow one holds no memory. Whole ones
 * are then handed to `read` one at a time.
 */
export function spool<Result>(
  sender: string,
  chunks: AsyncIterable<Uint8Array>,
  read: (whole: Chunks) => Promise<Result>,
): Promise<Result> {
  return withScratchFile(sender, async (file) => {
    await writeFile(file, inBlocks(chunks));
    const result = lastRead.then(() => read(file.createReadStream({ start: 0, autoClose: false })));
    lastRead = result.catch(() => undefined).then(() => undefined);
    return result;
  });
}
