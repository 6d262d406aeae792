import { singleton } from '../singleton';

/** The subject that stands for all others. It is also sent when signals may have been missed. */
export const EVERYTHING = '*';

const MAX_SUBJECTS = 100_000;

const changes = singleton('changes', () => ({ count: 0, latest: new Map<string, number>() }));

export function recordChange(subjects: string[]): void {
  changes.count++;
  // Forgetting is safe, as long as everything then counts as changed.
  if (changes.latest.size > MAX_SUBJECTS) changes.latest = new Map([[EVERYTHING, changes.count]]);
  for (const subject of subjects) changes.latest.set(subject, changes.count);
}

/** Rises with each signal. Note it before a read, and give it to `hasChanged` later. */
export function changeCount(): number {
  return changes.count;
}

export function hasChanged(subjects: string[], since: number): boolean {
  const isNewer = (subject: string): boolean => (changes.latest.get(subject) ?? 0) > since;
  return isNewer(EVERYTHING) || subjects.some(isNewer);
}
