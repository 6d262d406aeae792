import type { ChildProcess } from 'node:child_process';

/** Sends a worker one message and waits for its answer, or for the signal that ends it. A late one is killed. */
export function askProcess<Answer>(
  worker: ChildProcess,
  message: object,
  patienceMs: number,
): Promise<{ answer: Answer } | { signal: string }> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => worker.kill('SIGKILL'), patienceMs);
    const stopListening = (): void => {
      clearTimeout(timer);
      worker.off('message', onMessage).off('close', onClose);
      worker.channel?.unref();
    };
    const onMessage = (answer: Answer): void => {
      stopListening();
      resolve({ answer });
    };
    const onClose = (code: number | null, signal: string | null): void => {
      stopListening();
      // A signal means that the file crashed or stalled it. An exit code is our fault.
      if (signal) resolve({ signal });
      else reject(new Error(`${worker.spawnargs.at(-1)} exited with code ${code}.`));
    };
    worker.on('message', onMessage).on('close', onClose).send(message);
  });
}
