import { spawn, type ChildProcess } from 'node:child_process';
import os from 'node:os';
import { askProcess } from '@/lib/platform/ask-process';
import { log } from '@/lib/platform/log';
import { projectPath } from '@/lib/platform/project-path';
import { MEGABYTE, memoryBudget } from '@/lib/platform/memory';
import { singleton } from '@/lib/platform/singleton';
import { invalidField, Refusal } from '@/lib/shared/errors';
import type { SizedVariant, Size } from '../photo';
import type { Inspection } from './inspect';

export interface ResizeRequest {
  bytes: Uint8Array;
  source: Inspection;
  /** The size of the largest copy, from which the others are made. */
  full: Size;
  variants: SizedVariant[];
}

/** One WebP for each variant, in order, or why the file could not be decoded. */
export type Outcome = { copies: Uint8Array[] } | { failure: string };

const IDLE_MS = 10_000;
const PATIENCE_MS = 120_000;

interface Lane {
  worker?: ChildProcess;
  retirement?: NodeJS.Timeout;
}

interface Pool {
  /** Each takes one picture at a time, which bounds memory. */
  free: Lane[];
  waiting: ((lane: Lane) => void)[];
  queuedBytes: number;
}

function workerPool(): Pool {
  return singleton('pictureWorkers', () => ({
    free: Array.from({ length: memoryBudget().photoWorkers }, () => ({})),
    waiting: [],
    queuedBytes: 0,
  }));
}

function startWorker(): ChildProcess {
  const script = projectPath('lib/photos/server/picture-worker.mjs');
  const args = ['--expose-gc', '--max-semi-space-size=1', script];
  const worker = spawn(/* turbopackIgnore: true */ process.execPath, args, {
    // libheif prints its complaints about damaged files on standard output.
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
    // Otherwise glibc holds on to the freed pixels of one picture while the next is decoded.
    env: { ...process.env, MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: String(MEGABYTE / 8) },
  });
  worker.on('error', (error) => log.error({ err: error }, 'Picture worker failed'));
  // Only the timer of a running request keeps this process alive.
  worker.unref();
  try {
    // Set from here and at once, because on Linux only threads started later inherit it.
    if (worker.pid) os.setPriority(worker.pid, os.constants.priority.PRIORITY_BELOW_NORMAL);
  } catch (error) {
    log.debug({ err: error }, 'Picture worker keeps its priority');
  }
  return worker;
}

async function ask(worker: ChildProcess, order: ResizeRequest): Promise<Outcome> {
  const reply = await askProcess<Outcome>(worker, order, PATIENCE_MS);
  return 'answer' in reply ? reply.answer : { failure: `The worker ended with ${reply.signal}` };
}

async function takeLane(): Promise<Lane> {
  const pool = workerPool();
  const lane = pool.free.pop() ?? (await new Promise<Lane>((give) => pool.waiting.push(give)));
  clearTimeout(lane.retirement);
  return lane;
}

function giveBack(lane: Lane): void {
  const pool = workerPool();
  const next = pool.waiting.shift();
  if (next) return next(lane);
  lane.retirement = setTimeout(() => {
    if (lane.worker?.connected) lane.worker.disconnect();
  }, IDLE_MS).unref();
  pool.free.push(lane);
}

/** Makes the copies in a low-priority process, which exits when idle and so returns its memory. */
export async function makeCopies(order: ResizeRequest): Promise<Buffer[]> {
  const pool = workerPool();
  const weight = Math.max(order.bytes.length, MEGABYTE);
  if (pool.queuedBytes + weight > memoryBudget().photoQueueMb * MEGABYTE) {
    throw new Refusal('TOO_MANY_REQUESTS', 'photos.errors.busy', { retryAfterSeconds: 10 });
  }
  pool.queuedBytes += weight;
  const lane = await takeLane();
  try {
    if (!lane.worker?.connected) lane.worker = startWorker();
    const outcome = await ask(lane.worker, order);
    if ('copies' in outcome) return outcome.copies.map((copy) => Buffer.from(copy));
    log.info({ reason: outcome.failure }, 'A picture could not be decoded');
    throw invalidField('image', 'photos.errors.unreadable');
  } finally {
    pool.queuedBytes -= weight;
    giveBack(lane);
  }
}
