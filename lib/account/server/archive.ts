import { makeZip } from 'client-zip';
import type { ExportedFile, Feature } from '@/lib/platform/feature';
import { exportAccount } from './export';

async function* filesOf(
  features: Feature[],
  userId: string,
  data: object,
): AsyncGenerator<ExportedFile> {
  const input = Buffer.from(JSON.stringify(data, null, 2));
  yield { name: 'my-data.json', input, lastModified: new Date() };
  for (const feature of features) yield* feature.exportFiles?.(userId) ?? [];
}

/** A zip of the member's data and files, streamed with backpressure. */
export async function archiveAccount(
  features: Feature[],
  userId: string,
): Promise<ReadableStream<Uint8Array>> {
  // Read first, while a failure can still be answered with its cause.
  const data = await exportAccount(features, userId);
  return makeZip(filesOf(features, userId, data));
}
