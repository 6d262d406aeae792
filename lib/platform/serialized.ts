import { singleton } from './singleton';

const queues = singleton('serialized', () => new Map<string, Promise<unknown>>());

/** Runs `work` once this process has finished all earlier work under the same key. */
export function serialized<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const leave = (): void => {
    if (queues.get(key) === finished) queues.delete(key);
  };
  const finished = result.then(leave, leave);
  queues.set(key, finished);
  return result;
}
