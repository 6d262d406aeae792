import { useLocale, useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import type { Guard } from '@/lib/ui/consequences';
import { useSubmission, type Submission } from '@/lib/ui/use-submission';
import type { Advert } from '../schema';
import { TEXTS } from './advert-values';
import { bodyOf, problemsIn, type AdvertBody } from './check-advert';
import type { AdvertDraft } from './draft';
import { isAnotherThing, publish, saveChanges, type Outcome } from './save-advert';

const FIELDS = [...TEXTS, 'tags', 'photoIds', 'placeId'];

interface Saving extends Submission {
  /** How the last try that was answered ended. */
  outcome?: Outcome;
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
  const locale = useLocale();
  const submission = useSubmission(FIELDS);
  const [outcome, setOutcome] = useState<Outcome>();
  const isSame = useRef(false);
  const body = (): AdvertBody => bodyOf(draft.snapshot().values, locale);

  function validate(): boolean {
    const problems = problemsIn(draft.snapshot().values, locale, draft.base);
    submission.reject(problems);
    return problems.length === 0;
  }

  function publishBeside(first: Advert): Promise<Outcome> {
    setOutcome(undefined);
    draft.separateFrom(first);
    return publish(body(), draft.requestKey);
  }

  async function attempt(): Promise<Outcome> {
    if (draft.base) return saveChanges(draft.base, body());
    if (outcome && outcome.kind !== 'saved') {
      return isSame.current ? saveChanges(outcome.advert, body()) : publishBeside(outcome.advert);
    }
    const first = await publish(body(), draft.requestKey);
    const isNext = first.kind !== 'saved' && isAnotherThing(body(), first.advert);
    return isNext ? publishBeside(first.advert) : first;
  }

  async function settle(): Promise<void> {
    const result = await attempt();
    if (result.kind === 'saved') draft.forget();
    else if (draft.base) draft.follow(result.advert);
    setOutcome(result);
  }

  return {
    ...submission,
    outcome,
    validate,
    choose: (same) => void (isSame.current = same),
    reset() {
      submission.reject([]);
      setOutcome(undefined);
    },
    async save(guard) {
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
