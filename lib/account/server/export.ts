import { holders } from './holders';

/** Everything stored about a member, as one JSON document. */
export async function exportAccount(userId: string): Promise<{ exportedAt: string }> {
  const data = { exportedAt: new Date().toISOString() };
  for (const holder of holders) Object.assign(data, await holder.export?.(userId));
  return data;
}
