import { randomBytes, randomInt } from 'node:crypto';
import { Types } from 'mongoose';
import { singleton } from './singleton';

/**
 * An ObjectId that sorts by the millisecond rather than the second, and in order of creation
 * within a process, so "newest first" needs no second sort key.
 */
export function orderedId(at: Date = new Date()): Types.ObjectId {
  const last = singleton('orderedId', () => ({ time: 0, count: 0 }));
  const time = at.getTime();
  last.count = time === last.time ? (last.count + 1) % 0x10000 : randomInt(0x100);
  last.time = time;

  const bytes = randomBytes(12);
  bytes.writeUInt32BE(Math.floor(time / 1000), 0);
  bytes.writeUInt16BE(time % 1000, 4);
  bytes.writeUInt16BE(last.count, 6);
  return new Types.ObjectId(bytes);
}

/** An id above those made up to a moment, and below those made after it. */
export function lastIdAt(moment: string): Types.ObjectId {
  const time = Math.min(Math.max(Date.parse(moment), 0), 0xffffffff * 1000);
  const bytes = Buffer.alloc(12, 0xff);
  bytes.writeUInt32BE(Math.floor(time / 1000), 0);
  bytes.writeUInt16BE(time % 1000, 4);
  return new Types.ObjectId(bytes);
}

/** The millisecond at which `orderedId` made an id. */
export function timeOf(id: string): Date {
  const bytes = Buffer.from(id, 'hex');
  return new Date(bytes.readUInt32BE(0) * 1000 + (bytes.readUInt16BE(4) % 1000));
}
