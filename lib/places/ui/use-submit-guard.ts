import { useEffect, type RefObject } from 'react';

/**
 * While `settle` is given, holds back the submit of the input's form until it has run, and lets it
 * go on only if it succeeds. Native validity would not do: it cannot wait for an answer, and our
 * forms switch it off.
 */
export function useSubmitGuard(
  input: RefObject<HTMLInputElement | null>,
  settle: (() => Promise<boolean>) | undefined,
): void {
  useEffect(() => {
    const form = input.current?.form;
    if (!form || !settle) return;
    const hold = (event: SubmitEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      void settle().then((isSettled) => {
        if (isSettled) return form.requestSubmit(event.submitter);
        input.current?.closest('details')?.setAttribute('open', '');
        input.current?.focus();
      });
    };
    form.addEventListener('submit', hold, { capture: true });
    return () => form.removeEventListener('submit', hold, { capture: true });
  }, [input, settle]);
}
