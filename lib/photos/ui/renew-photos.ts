import { callApi } from '@/lib/ui/api';
import type { Entry } from './photo-list';

/** Has a restored draft's photos kept as long as its text. Takes out those that are gone, and counts them. */
export async function renewPhotos(
  entries: Entry[],
  remove: (key: number) => void,
): Promise<number> {
  const done = entries.filter((entry) => entry.state === 'done');
  if (done.length === 0) return 0;
  const body = { photoIds: done.map(({ photo }) => photo._id) };
  // With no answer they stay, and publishing says so if one is gone.
  const answer = await callApi('POST', '/api/photos/renew', { body }).catch(() => undefined);
  const lost = done.filter(({ photo }) => answer?.gone.includes(photo._id));
  for (const { key } of lost) remove(key);
  return lost.length;
}
