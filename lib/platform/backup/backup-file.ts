// The layout is described in docs/backups.md.
import { createHash } from 'node:crypto';
import { createReadStream, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { mongo } from 'mongoose';
import { OperatorError } from '@/lib/shared/errors';
import type { Entry, Header, OnProgress } from './entries';

const NAME = 'RASTRO BACKUP ';
const SIGNATURE = `${NAME}1\n`;
const MARKS = { header: 'H', collection: 'C', document: 'D', end: 'E' } as const;
const CHECKSUM_BYTES = 32;
const LARGEST_DOCUMENT_BYTES = 17 * 2 ** 20;
const BLOCK_BYTES = 2 ** 20;

function bsonOf(entry: Entry): Uint8Array {
  if (entry.kind === 'document') return entry.bson;
  return mongo.BSON.serialize(entry.kind === 'header' ? entry.header : { name: entry.name });
}

async function* encode(entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const checksum = createHash('sha256');
  let parts: Uint8Array[] = [Buffer.from(SIGNATURE)];
  let size = 0;
  const flush = (): Buffer => {
    const block = Buffer.concat(parts);
    checksum.update(block);
    [parts, size] = [[], 0];
    return block;
  };
  for await (const entry of entries) {
    const bson = bsonOf(entry);
    parts.push(Buffer.from(MARKS[entry.kind]), bson);
    size += bson.length;
    if (size >= BLOCK_BYTES) yield flush();
  }
  parts.push(Buffer.from(MARKS.end));
  yield flush();
  yield checksum.digest();
}

/** Only an earlier backup may be overwritten, so that a mistyped path destroys no other file. */
export async function checkReplaceable(path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (existing.isFile()) {
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(NAME.length)).finally(() => file.close());
    if (buffer.toString() === NAME) return;
  }
  throw new OperatorError(`${path} exists and is not a Rastro backup. Choose another file name.`);
}

/** `path` appears, or is replaced, only once the whole backup is on disk. Returns its size. */
export async function writeBackupFile(
  path: string,
  entries: AsyncIterable<Entry>,
  onProgress?: OnProgress,
): Promise<number> {
  const draft = `${path}.${process.pid}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  // It holds password hashes and private messages.
  const file = await open(draft, 'w', 0o600);
  process.once('exit', discard);
  try {
    let size = 0;
    for await (const block of encode(entries)) {
      await file.appendFile(block);
      size += block.length;
      onProgress?.(size);
    }
    await file.sync();
    await rename(draft, path);
    const folder = await open(dirname(path));
    await folder.sync().finally(() => folder.close());
    return size;
  } finally {
    await file.close();
    discard();
    process.off('exit', discard);
  }
}

/** Returns a function that gives the next bytes, fewer than asked for only at the end. */
function byteReader(blocks: AsyncIterator<Buffer>): (count: number) => Promise<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  return async (count) => {
    while (held.length < count) {
      const next = await blocks.next();
      if (next.done) break;
      held = Buffer.concat([held, next.value]);
    }
    const taken = held.subarray(0, count);
    held = held.subarray(count);
    return taken;
  };
}

function decode(mark: string, bson: Buffer): Entry | undefined {
  if (mark === MARKS.document) return { kind: 'document', bson };
  try {
    const fields = mongo.BSON.deserialize(bson);
    if (mark === MARKS.header) return { kind: 'header', header: fields as Header };
    if (mark === MARKS.collection) return { kind: 'collection', name: String(fields.name) };
  } catch {
    return undefined;
  }
}

/** The checksum comes last, so nothing read can be trusted until this has run to its end. */
export async function* readBackupFile(
  path: string,
  onProgress?: OnProgress,
): AsyncGenerator<Entry> {
  const stream = createReadStream(path, { highWaterMark: BLOCK_BYTES });
  const take = byteReader(stream[Symbol.asyncIterator]());
  const damaged = new OperatorError(`${path} is damaged or cut short. Use another backup.`);
  try {
    const signature = (await take(SIGNATURE.length)).toString();
    if (signature !== SIGNATURE) {
      throw new OperatorError(
        new RegExp(`^${NAME}[2-9]\n`).test(signature)
          ? `${path} was written by a newer Rastro. Upgrade this one to restore it.`
          : `${path} is not a Rastro backup, or is damaged. Use a file made by "rastro backup".`,
      );
    }
    const checksum = createHash('sha256').update(signature);
    for (;;) {
      const lead = await take(5);
      const mark = lead.toString('latin1', 0, 1);
      if (mark === MARKS.end) {
        // One byte more than the rest of the checksum, to notice anything that follows it.
        const stored = Buffer.concat([lead.subarray(1), await take(CHECKSUM_BYTES - 3)]);
        if (!stored.equals(checksum.update(mark).digest())) throw damaged;
        return;
      }
      const size = lead.length === 5 ? lead.readInt32LE(1) : 0;
      if (size < 5 || size > LARGEST_DOCUMENT_BYTES) throw damaged;
      const bson = Buffer.concat([lead.subarray(1), await take(size - 4)]);
      const entry = bson.length === size && decode(mark, bson);
      if (!entry) throw damaged;
      checksum.update(mark).update(bson);
      onProgress?.(stream.bytesRead);
      yield entry;
    }
  } finally {
    stream.destroy();
  }
}
