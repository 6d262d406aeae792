import type { AnswerOf } from '@/lib/shared/calls';
import type { User } from '@/lib/users/schema';
import type { readerStateCall } from '@/lib/users/server/calls';
import { features } from './features';

const loaders = features.flatMap((feature) => Object.entries(feature.readerState ?? {}));

/** Loads keys such as `favorite:ID`, with one read for each name. */
export async function loadReaderState(
  { _id, language }: User,
  ask = '',
): Promise<AnswerOf<typeof readerStateCall>> {
  const keys = ask.split(',').map((key) => key.split(':'));
  const facts: Record<string, unknown> = {};
  const reads = loaders.map(async ([name, read]) => {
    const ids = keys.flatMap(([asked, id]) => (asked === name && id ? id : []));
    if (ids.length === 0) return;
    for (const [id, value] of await read(_id, ids)) facts[`${name}:${id}`] = value;
  });
  await Promise.all(reads);
  return { reader: { _id, language }, facts };
}
