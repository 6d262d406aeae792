import type { Feature } from '@/lib/platform/feature';

/** Everything that the features store about a member, as one JSON document. */
export async function exportAccount(
  features: Feature[],
  userId: string,
): Promise<{ exportedAt: string }> {
  const data = { exportedAt: new Date().toISOString() };
  for (const feature of features) Object.assign(data, await feature.export?.(userId));
  return data;
}
