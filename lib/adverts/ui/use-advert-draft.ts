import { useLocale } from 'next-intl';
import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { recallTown } from '@/lib/places/ui/remembered-town';
import { draftStore } from '@/lib/ui/drafts';
import type { Advert } from '../schema';
import { valuesIn } from './advert-values';
import { AdvertDraft, type DraftView } from './draft';

/** The member's draft of a new advert, or of changes to the one given, for the form with this id. */
export function useAdvertDraft(
  formId: string,
  memberId: string,
  advert?: Advert,
): [AdvertDraft, DraftView] {
  const locale = useLocale();
  const [draft] = useState(
    () => new AdvertDraft(draftStore(memberId, `advert ${advert?._id ?? 'new'}`), locale, advert),
  );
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
