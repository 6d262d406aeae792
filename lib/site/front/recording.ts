import { ServerResponse, type IncomingMessage, type RequestListener } from 'node:http';
import { answerOf, type Answer } from './answer';

// `send` works these out for the body that it really sends.
const FRAMING = ['content-length', 'transfer-encoding', 'connection', 'keep-alive'];

/** A response with no connection behind it, which keeps what it is given. */
class Recording extends ServerResponse {
  readonly chunks: Uint8Array[] = [];
  // Node's own flag behind `writableEnded`, which Next reads.
  override finished = false;

  override flushHeaders(): void {
    if (!this.headersSent) this.writeHead(this.statusCode);
  }

  override write(chunk: unknown, ...rest: unknown[]): boolean {
    this.flushHeaders();
    if (typeof chunk === 'string') this.chunks.push(Buffer.from(chunk));
    if (chunk instanceof Uint8Array) this.chunks.push(chunk);
    const done = [chunk, ...rest].find((argument) => typeof argument === 'function');
    if (done) process.nextTick(done);
    return true;
  }

  override end(chunk?: unknown, ...rest: unknown[]): this {
    if (this.finished) return this;
    this.write(chunk, ...rest);
    this.finished = true;
    process.nextTick(() => {
      this.emit('finish');
      this.emit('close');
    });
    return this;
  }

  override destroy(error?: Error): this {
    this.destroyed = true;
    this.emit('abandon', error ?? new Error('The answer was abandoned.'));
    this.emit('close');
    return this;
  }
}

/** Runs `handle` to its end. Nothing has been sent by then, so the answer can still be replaced. */
export function record(handle: RequestListener, request: IncomingMessage): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const recording = new Recording(request);
    // Node keeps the headers given to `writeHead` only once some other has been set.
    recording.setHeader('connection', 'close');
    recording.once('abandon', reject).once('finish', () => {
      const headers = { ...recording.getHeaders() };
      for (const name of FRAMING) delete headers[name];
      resolve(answerOf(recording.statusCode, headers, Buffer.concat(recording.chunks)));
    });
    handle(request, recording);
  });
}
