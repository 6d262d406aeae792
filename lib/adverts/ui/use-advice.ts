import { useEffect, useEffectEvent, useState } from 'react';
import type { AnswerOf, CallAt } from '@/lib/shared/calls';
import { callApi } from '@/lib/ui/api';

const TYPING_PAUSE_MS = 400;

export type Advice = AnswerOf<CallAt<'POST', '/api/suggestions'>>;

const NO_ADVICE: Advice = { tags: [], price: null };

/** What the server makes of an advert's words, asked when typing pauses. A form does without it. */
export function useAdvice(
  { name, description }: { name: string; description: string },
  onAdvice: (advice: Advice) => void,
): Advice {
  const [advice, setAdvice] = useState(NO_ADVICE);
  const take = useEffectEvent((answer: Advice) => {
    setAdvice(answer);
    onAdvice(answer);
  });

  useEffect(() => {
    if (!name.trim()) return;
    const asking = new AbortController();
    const ask = (): void =>
      void callApi('POST', '/api/suggestions', {
        body: { name, description },
        signal: asking.signal,
      }).then(take, () => undefined);
    const timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [name, description]);

  return name.trim() ? advice : NO_ADVICE;
}
