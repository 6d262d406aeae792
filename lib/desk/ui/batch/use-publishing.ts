import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { DETAILS, type AdvertValues } from '@/lib/adverts/ui/advert-values';
import { problemsIn } from '@/lib/adverts/ui/check-advert';
import { confirmSuggestions, sendDraft } from '@/lib/adverts/ui/save-draft';
import type { MessageKey } from '@/lib/shared/messages';
import type { ApiError } from '@/lib/ui/api';
import { useDescribeFailure } from '@/lib/ui/failure';
import type { Batch } from './batch';
import type { BatchItem } from './batch-item';

type Town = AdvertValues['place'];

/** Why a piece is still on the list. */
export interface Holdup {
  /** By field. `item` holds what belongs to none. */
  errors: Partial<Record<string, string>>;
  /** What an unanswered try did publish, which may or may not be this piece. */
  earlier?: Advert;
}

/** Those that a row has. */
const FIELDS = ['name', 'price', 'tags', 'description', ...DETAILS];

interface Publishing {
  /** By the item's key. */
  holdups: Partial<Record<string, Holdup>>;
  mend: (item: BatchItem, field: string) => void;
  /** Says whether the piece is its `earlier` advert, for the next `publishAll`. */
  choose: (item: BatchItem, isSame: boolean) => void;
  publishAll: (town: Town) => Promise<void>;
}

/** Publishes each piece by itself, so that a wrong one holds back no other. */
export function usePublishing(batch: Batch): Publishing {
  const translate = useTranslations() as (key: MessageKey) => string;
  const describe = useDescribeFailure();
  const [holdups, setHoldups] = useState<Publishing['holdups']>({});
  const choices = useRef(new Map<BatchItem, { advert: Advert; isSame: boolean }>());

  async function publishOne(item: BatchItem, place: Town): Promise<Holdup | undefined> {
    const { draft } = item;
    const entries = batch.entriesOf(item);
    const photos = entries.flatMap((entry) => (entry.state === 'done' ? entry.photo : []));
    if (photos.length < entries.length) {
      return { errors: { item: translate('photos.picker.unsettled') } };
    }
    draft.change({ photos });
    const complete = (values: AdvertValues): AdvertValues => ({
      ...values,
      place,
      description: values.description.trim() || values.name,
    });

    const isConfirmed = await confirmSuggestions(draft);
    const { values } = draft.snapshot();
    const problems = problemsIn(complete(values), draft.locale).filter(
      ({ field }) => field !== 'description' || values.description.trim(),
    );
    if (problems.length > 0) {
      return {
        errors: Object.fromEntries(problems.map(({ field, key }) => [field, translate(key)])),
      };
    }
    if (!isConfirmed) return { errors: { item: translate('adverts.suggested.check') } };

    const earlier = choices.current.get(item);
    choices.current.delete(item);
    const { kind, advert } = await sendDraft(draft, { earlier, complete });
    if (kind !== 'saved') return { errors: {}, earlier: advert };
    batch.remove(item, advert);
    return undefined;
  }

  function refusalOf(error: ApiError): Holdup {
    const named = error.fields ?? {};
    const isNamed = FIELDS.some((field) => named[field]);
    return { errors: isNamed ? named : { item: describe(error).message } };
  }

  return {
    holdups,
    mend: ({ key }, field) =>
      setHoldups((all) => {
        const own = all[key];
        if (!own?.errors[field]) return all;
        return { ...all, [key]: { ...own, errors: { ...own.errors, [field]: undefined } } };
      }),
    choose(item, isSame) {
      const advert = holdups[item.key]?.earlier;
      if (advert) choices.current.set(item, { advert, isSame });
    },
    async publishAll(town) {
      const found: Publishing['holdups'] = {};
      setHoldups({});
      for (const item of batch.snapshot().items) {
        if (item.isBlank) batch.remove(item);
        else found[item.key] = await publishOne(item, town).catch(refusalOf);
      }
      setHoldups(found);
    },
  };
}
