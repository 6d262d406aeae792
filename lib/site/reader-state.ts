import type { AnswerOf } from '@/lib/shared/calls';
import { loginRequired } from '@/lib/shared/errors';
import type { readerStateCall } from '@/lib/users/server/calls';
import { findUser } from '@/lib/users/server/queries';
import { features } from './features';

const loaders = features.flatMap((feature) => Object.entries(feature.readerState ?? {}));

/** Loads keys such as `favorite:ID`, with one read for each name. */
export async function loadReaderState(
  memberId: string,
  ask = '',
): Promise<AnswerOf<typeof readerStateCall>> {
  const keys = ask.split(',').map((key) => key.split(':'));
  const facts: Record<string, unknown> = {};
  const reads = loaders.map(async ([name, read]) => {
    const ids = keys.flatMap(([asked, id]) => (asked === name && id ? id : []));
    if (ids.length === 0) return;
    for (const [id, value] of await read(memberId, ids)) facts[`${name}:${id}`] = value;
  });
  const [user] = await Promise.all([findUser(memberId), ...reads]);
  if (!user) throw loginRequired();
  return { reader: { _id: user._id, language: user.language }, facts };
}
