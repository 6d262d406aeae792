import { useLocale } from 'next-intl';
import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { recallTown } from '@/lib/places/ui/remembered-town';
import { draftStore } from '@/lib/ui/drafts';
import type { Advert } from '../schema';
import { valuesIn, valuesOf, type AdvertValues } from './advert-values';
import { AdvertDraft, type DraftView } from './draft';

export interface DraftSubject {
  memberId: string;
  /** The one to edit. Without it, the draft is of a new one. */
  advert?: Advert;
  /** One that the new advert starts as a copy of, less its photos. */
  model?: Advert;
  /** The member's own. */
  town?: AdvertValues['place'];
}

/** The member's draft, for the form with this id. */
export function useAdvertDraft(
  formId: string,
  { memberId, advert, model, town }: DraftSubject,
): [AdvertDraft, DraftView] {
  const locale = useLocale();
  const [draft] = useState(() => {
    const name = advert?._id ?? (model ? `copy of ${model._id}` : 'new');
    const start = model ? { ...valuesOf(model, locale), photos: [] } : town ? { place: town } : {};
    return new AdvertDraft(draftStore(memberId, `advert ${name}`), locale, advert, start);
  });
  // Read before React takes the form over, which puts a text area back as the server sent it.
  const [typed] = useState(() => {
    const form = typeof document !== 'undefined' && document.getElementById(formId);
    return form ? valuesIn(form as HTMLFormElement) : {};
  });
  useLayoutEffect(() => {
    draft.startIn(recallTown());
    draft.restore(typed);
  }, [draft, typed]);
  return [draft, useSyncExternalStore(draft.subscribe, draft.snapshot, draft.snapshot)];
}
