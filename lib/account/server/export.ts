import { holders } from './holders';

/** Everything stored about a member, as one JSON document. */
export async function exportAccount(userId: string): Promise<Record<string, unknown>> {
  const data = { exportedAt: new Date() };
  for (const holder of holders) Object.assign(data, await holder.export?.(userId));
  return data;
}
