import type { ImportSummary } from '../schema';

/** A required column that was not found, which may be why rows are wrong. */
export function unfoundColumn({ counts, columns }: ImportSummary): 'name' | 'price' | undefined {
  if (counts.error === 0) return undefined;
  return (['name', 'price'] as const).find((field) => !columns[field]);
}
