import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import type { Guard } from '@/lib/ui/consequences';
import { useSubmission, type Submission } from '@/lib/ui/use-submission';
import { problemsIn, FIELDS } from './check-advert';
import type { AdvertDraft } from './draft';
import type { Outcome } from './save-advert';
import { confirmSuggestions, sendDraft } from './save-draft';

interface Saving extends Submission {
  /** How the last try that was answered ended. */
  outcome?: Outcome;
  /** The last press changed the suggestions, and saved nothing. */
  needsCheck: boolean;
  /** Shows the problems that the draft has, and answers whether there are none. */
  validate: () => boolean;
  /** Says whether the draft is about the `earlier` advert, for the next `save`. */
  choose: (isSame: boolean) => void;
  /** For a draft that starts afresh. */
  reset: () => void;
  /** `guard` may hold the request back. */
  save: (guard: Guard) => Promise<void>;
}

/** Sends a draft as it stands at that moment. */
export function useSaving(draft: AdvertDraft): Saving {
  const t = useTranslations('adverts');
  const submission = useSubmission(FIELDS);
  const [outcome, setOutcome] = useState<Outcome>();
  const [needsCheck, setNeedsCheck] = useState(false);
  const isSame = useRef(false);

  function validate(): boolean {
    const problems = problemsIn(draft.snapshot().values, draft.locale, draft.base);
    submission.reject(problems);
    return problems.length === 0;
  }

  async function settle(): Promise<void> {
    if (!(await confirmSuggestions(draft))) return setNeedsCheck(validate());
    const isAsked = outcome && outcome.kind !== 'saved';
    const result = await sendDraft(draft, {
      earlier: isAsked ? { advert: outcome.advert, isSame: isSame.current } : undefined,
      onSeparate: () => setOutcome(undefined),
    });
    if (result.kind === 'saved') draft.forget();
    else if (draft.base) draft.follow(result.advert);
    setOutcome(result);
  }

  return {
    ...submission,
    outcome,
    needsCheck,
    validate,
    choose: (same) => void (isSame.current = same),
    reset() {
      submission.reject([]);
      setOutcome(undefined);
      setNeedsCheck(false);
    },
    async save(guard) {
      setNeedsCheck(false);
      if (!validate()) return;
      await submission.send(
        guard(settle),
        draft.base
          ? { code: 'Update Error', message: t('update.failed') }
          : { code: 'Create Error', message: t('create.failed'), leads: true },
      );
    },
  };
}
