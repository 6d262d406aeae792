import { callApi } from '@/lib/ui/api';
import type { Advert } from '../schema';
import type { AdvertValues, ValueName } from './advert-values';
import { bodyOf, type AdvertBody } from './check-advert';
import type { AdvertDraft } from './draft';
import { isAnotherThing, publish, saveChanges, type Outcome } from './save-advert';
import { askAdvice } from './use-advice';

/**
 * For a press that came before the suggestions for the last words. Nothing unseen is added, and
 * nothing that the text no longer says goes out: if the draft has to change, this answers false.
 */
export async function confirmSuggestions(draft: AdvertDraft): Promise<boolean> {
  const { values, suggested = [] } = draft.snapshot();
  const needed: ValueName[] = values.tags.length > 0 ? suggested : [...suggested, 'tags'];
  if (draft.isRead || needed.length === 0) return true;
  const advice = await askAdvice(values);
  const changes = draft.changesBy(advice);
  if (!needed.some((name) => name in changes)) return true;
  draft.suggest(advice);
  return false;
}

export interface Sending {
  /** The advert that an unanswered try did publish, and whether the member says that this is it. */
  earlier?: { advert: Advert; isSame: boolean };
  /** What is sent for the draft's values. */
  complete?: (values: AdvertValues) => AdvertValues;
  /** Called when the draft parts from the earlier advert, and goes on as a second one. */
  onSeparate?: () => void;
}

/** Publishes the draft, or saves it over the advert that it edits. */
export async function sendDraft(draft: AdvertDraft, sending: Sending): Promise<Outcome> {
  const { earlier, complete = (values) => values, onSeparate } = sending;
  const body = (): AdvertBody => bodyOf(complete(draft.snapshot().values), draft.locale);

  function publishBeside(first: Advert): Promise<Outcome> {
    onSeparate?.();
    draft.separateFrom(first);
    return publish(body(), draft.requestKey);
  }

  if (draft.base) return saveChanges(draft.base, body());
  if (earlier) {
    return earlier.isSame ? saveChanges(earlier.advert, body()) : publishBeside(earlier.advert);
  }
  const first = await publish(body(), draft.requestKey);
  const isNext = first.kind !== 'saved' && isAnotherThing(body(), first.advert);
  return isNext ? publishBeside(first.advert) : first;
}

/** Makes a published advert's town the member's own, unless they have chosen one meanwhile. */
export function adoptTown({ place }: Advert): void {
  if (!place) return;
  callApi('GET', '/api/users/me')
    .then(async ({ user }) => {
      if (!user.placeId) await callApi('PUT', '/api/users/me', { body: { placeId: place.id } });
    })
    // The next form asks again.
    .catch(() => undefined);
}
