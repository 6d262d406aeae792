import { useEffect, useEffectEvent, useState } from 'react';
import type { AnswerOf, CallAt } from '@/lib/shared/calls';
import { callApi, type ApiError } from '@/lib/ui/api';
import type { AdvertValues } from './advert-values';

const TYPING_PAUSE_MS = 400;

export type Advice = AnswerOf<CallAt<'POST', '/api/suggestions'>>;
type Words = Pick<AdvertValues, 'name' | 'description'>;

const NO_ADVICE: Advice = { tags: [], price: null };

/** What the server makes of an advert's words. It fails only with no answer: a refusal is no advice. */
export async function askAdvice(
  { name, description }: Words,
  signal?: AbortSignal,
): Promise<Advice> {
  if (!name.trim()) return NO_ADVICE;
  return callApi('POST', '/api/suggestions', { body: { name, description }, signal }).catch(
    (error: ApiError) => {
      if (error.status === 0) throw error;
      return NO_ADVICE;
    },
  );
}

/** Asks when typing pauses, and again when the connection returns. A form does without it. */
export function useAdvice(
  { name, description }: Words,
  onAdvice: (advice: Advice) => void,
): Advice {
  const [advice, setAdvice] = useState(NO_ADVICE);
  const take = useEffectEvent((answer: Advice) => {
    setAdvice(answer);
    onAdvice(answer);
  });

  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const ask = (): void =>
      void askAdvice({ name, description }, signal).then(
        (answer) => signal.aborted || take(answer),
        () => undefined,
      );
    const timer = setTimeout(ask, TYPING_PAUSE_MS);
    addEventListener('online', ask, { signal });
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [name, description]);

  return advice;
}
