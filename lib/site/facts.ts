import type { AnswerOf } from '@/lib/shared/calls';
import { loginRequired } from '@/lib/shared/errors';
import type { factsCall } from '@/lib/users/server/calls';
import { findUser } from '@/lib/users/server/queries';
import { features } from './features';

const readers = features.flatMap((feature) => Object.entries(feature.facts ?? {}));

/** Answers questions such as `favorite:ID`, with one read for each kind of fact that is asked for. */
export async function factsFor(memberId: string, ask = ''): Promise<AnswerOf<typeof factsCall>> {
  const questions = ask.split(',').map((question) => question.split(':'));
  const facts: Record<string, unknown> = {};
  const reads = readers.map(async ([name, read]) => {
    const ids = questions.flatMap(([asked, id]) => (asked === name && id ? id : []));
    if (ids.length === 0) return;
    for (const [id, fact] of await read(memberId, ids)) facts[`${name}:${id}`] = fact;
  });
  const [user] = await Promise.all([findUser(memberId), ...reads]);
  if (!user) throw loginRequired();
  return { reader: { _id: user._id, language: user.language }, facts };
}
