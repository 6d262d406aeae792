import { ServerResponse, type IncomingMessage, type RequestListener } from 'node:http';
import { PassThrough } from 'node:stream';
import { answerOf, type Answer } from './answer';

// `send` works these out for the body that it really sends.
const FRAMING = ['content-length', 'transfer-encoding', 'connection', 'keep-alive'];
const STREAMED_TYPE = 'application/zip';

/** A response with no connection behind it, which keeps what it is given. */
class Recording extends ServerResponse {
  readonly chunks: Uint8Array[] = [];
  /** An archive may be of any size, so it is passed on at its reader's pace instead. */
  stream?: PassThrough;
  // Node's own flag behind `writableEnded`, which Next reads.
  override finished = false;

  override flushHeaders(): void {
    if (!this.headersSent) this.writeHead(this.statusCode);
    if (this.stream || this.getHeader('content-type') !== STREAMED_TYPE) return;
    this.stream = new PassThrough()
      .on('drain', () => this.emit('drain'))
      .on('close', () => this.finished || this.destroy());
    this.emit('answer');
  }

  override write(chunk: unknown, ...rest: unknown[]): boolean {
    this.flushHeaders();
    const done = [chunk, ...rest].find((argument) => typeof argument === 'function');
    if (done) process.nextTick(done);
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    if (!(bytes instanceof Uint8Array)) return true;
    if (this.stream) return this.stream.write(bytes);
    this.chunks.push(bytes);
    return true;
  }

  override end(chunk?: unknown, ...rest: unknown[]): this {
    if (this.finished) return this;
    this.write(chunk, ...rest);
    this.stream?.end();
    this.finished = true;
    process.nextTick(() => {
      this.emit('answer');
      this.emit('finish');
      this.emit('close');
    });
    return this;
  }

  override destroy(error?: Error): this {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.stream?.destroy();
    this.emit('abandon', error ?? new Error('The answer was abandoned.'));
    this.emit('close');
    return this;
  }
}

/**
 * Runs `handle` to its end, or to the start of an archive. Nothing has been sent by then, so the
 * answer can still be replaced.
 */
export function record(handle: RequestListener, request: IncomingMessage): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const recording = new Recording(request);
    // Node keeps the headers given to `writeHead` only once some other has been set.
    recording.setHeader('connection', 'close');
    recording.once('abandon', reject).once('answer', () => {
      const { statusCode, chunks, stream } = recording;
      const headers = { ...recording.getHeaders() };
      for (const name of FRAMING) delete headers[name];
      resolve({ ...answerOf(statusCode, headers, Buffer.concat(chunks)), stream });
    });
    handle(request, recording);
  });
}
