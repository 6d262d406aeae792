import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { valuesOf, type AdvertValues } from '@/lib/adverts/ui/advert-values';
import { bodyOf, problemsIn } from '@/lib/adverts/ui/check-advert';
import { publish, saveChanges } from '@/lib/adverts/ui/save-advert';
import type { MessageKey } from '@/lib/shared/messages';
import { callApi, type ApiError } from '@/lib/ui/api';
import { useDescribeFailure } from '@/lib/ui/failure';
import { isBlank, type Batch, type BatchView } from './batch';

type ShownItem = BatchView['pieces'][number];
type Town = AdvertValues['place'];

/** By field. `piece` holds what belongs to none. */
export type PieceErrors = Partial<Record<string, string>>;

const FIELDS = ['name', 'price', 'tags', 'description'];

interface Publishing {
  /** By the piece's key. */
  errors: Record<string, PieceErrors>;
  mend: (key: string, field: string) => void;
  publishAll: (town: Town) => Promise<void>;
}

/** For a name typed so lately that its suggestion has not come. */
async function tagsFor(name: string): Promise<string[]> {
  if (!name.trim()) return [];
  const advice = await callApi('POST', '/api/suggestions', { body: { name } });
  return advice.tags.slice(0, 1);
}

/** Publishes each piece by itself, so that a wrong one holds back no other. */
export function usePublishing(batch: Batch): Publishing {
  const translate = useTranslations() as (key: MessageKey) => string;
  const locale = useLocale();
  const describe = useDescribeFailure();
  const [errors, setErrors] = useState<Publishing['errors']>({});

  async function publishOne(piece: ShownItem, place: Town): Promise<PieceErrors | undefined> {
    const { key, name, price, free, description, tag, entries } = piece;
    const photos = entries.flatMap((entry) => (entry.state === 'done' ? entry.photo : []));
    if (photos.length < entries.length) return { piece: translate('photos.picker.unsettled') };
    const values = {
      ...valuesOf(undefined, locale),
      ...{ name, price, free, photos, place },
      description: description.trim() || name,
      tags: tag ? [tag] : await tagsFor(name),
    };
    const problems = problemsIn(values, locale).filter(
      ({ field }) => field !== 'description' || description.trim(),
    );
    if (problems.length > 0) {
      return Object.fromEntries(problems.map(({ field, key }) => [field, translate(key)]));
    }
    const body = bodyOf(values, locale);
    const first = await publish(body, key);
    const { advert } = first.kind === 'earlier' ? await saveChanges(first.advert, body) : first;
    batch.remove(key, advert);
    return undefined;
  }

  function refusalOf(error: ApiError): PieceErrors {
    const named = error.fields ?? {};
    return FIELDS.some((field) => named[field]) ? named : { piece: describe(error).message };
  }

  return {
    errors,
    mend: (key, field) =>
      setErrors((all) => ({ ...all, [key]: { ...all[key], [field]: undefined } })),
    async publishAll(town) {
      const found: Publishing['errors'] = {};
      setErrors({});
      for (const piece of batch.snapshot().pieces) {
        if (isBlank(piece)) batch.remove(piece.key);
        else found[piece.key] = (await publishOne(piece, town).catch(refusalOf)) ?? {};
      }
      setErrors(found);
    },
  };
}
