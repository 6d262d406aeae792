import { singleton } from './singleton';

const lines = singleton('turns', () => new Map<string, Promise<unknown>>());

/** Runs `work` once this process has finished all earlier work under the same key. */
export function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const result = (lines.get(key) ?? Promise.resolve()).then(work);
  const leave = (): void => {
    if (lines.get(key) === finished) lines.delete(key);
  };
  const finished = result.then(leave, leave);
  lines.set(key, finished);
  return result;
}
