import { useRouter } from 'next/navigation';
import { useOptimistic, useTransition } from 'react';
import { callApi } from '@/lib/ui/api';
import { useSubmission, type Submission } from '@/lib/ui/use-submission';
import type { RowDecision } from '../schema';

const saving = new Set<Promise<unknown>>();

/** An import must not start before the box that was just unticked has been saved. */
export const decisionsSaved = (): Promise<unknown> => Promise.all(saving);

interface Decision<Value> extends Pick<Submission, 'failureNotice'> {
  value: Value;
  decide: (value: Value) => void;
}

/** A choice about a row, which shows at once and goes back if it cannot be saved. */
export function useDecision<Value>(
  importId: string,
  saved: Value,
  bodyOf: (value: Value) => RowDecision,
): Decision<Value> {
  const router = useRouter();
  const { failureNotice, send } = useSubmission();
  const [value, show] = useOptimistic(saved);
  const [, transition] = useTransition();

  async function save(next: Value): Promise<void> {
    const request = { params: { id: importId }, body: bodyOf(next) };
    const call = Promise.allSettled(saving).then(() =>
      callApi('PATCH', '/api/imports/{id}', request),
    );
    saving.add(call);
    await call.finally(() => saving.delete(call));
    transition(() => router.refresh());
  }

  function decide(next: Value): void {
    transition(async () => {
      show(next);
      await send(() => save(next));
    });
  }
  return { value, decide, failureNotice };
}
