'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { PhotoPicker, type PhotoPickerHandle } from '@/lib/photos/ui/photo-picker';
import { paths } from '@/lib/shared/paths';
import { afterTyping } from '@/lib/ui/after-typing';
import { Button } from '@/lib/ui/button';
import { useConsequences } from '@/lib/ui/consequences';
import { FailureNotice } from '@/lib/ui/failure';
import { Form } from '@/lib/ui/form';
import { Notice } from '@/lib/ui/notice';
import { AdvertFields } from './advert-fields';
import { MEASURES, typedMeasure, type AdvertValues } from './advert-values';
import { EarlierNotice, NewerNotice, RestoredNotice } from './draft-notices';
import { justPublished } from './just-published';
import { MoreDetails } from './more-details';
import { useAdvertDraft, type DraftSubject } from './use-advert-draft';
import { useAdvice } from './use-advice';
import { useSaving } from './use-saving';

const SUCCESS_MS = 900;
/** The values whose errors go by another name. */
const ERROR_OF: Record<string, string> = { place: 'placeId', free: 'price' };

/** Creates an advert, or updates the one given. */
export function AdvertForm(subject: DraftSubject): ReactNode {
  const { advert } = subject;
  const t = useTranslations('adverts');
  const locale = useLocale();
  const router = useRouter();
  const formId = useId();
  const picker = useRef<PhotoPickerHandle>(null);
  const question = useRef<HTMLDivElement>(null);
  const [draft, view] = useAdvertDraft(formId, subject);
  const saving = useSaving(draft);
  const [isWaiting, setWaiting] = useState(false);

  const { values } = view;
  const { errors, outcome } = saving;
  const saved = outcome?.kind === 'saved' && outcome.advert;
  const earlier = !advert && !saved && outcome?.advert;
  const busy = isWaiting || saving.busy || !!saved;

  useEffect(() => {
    if (!saved) return;
    if (!advert) justPublished.id = saved._id;
    const timer = setTimeout(() => router.replace(paths.advert(saved)), advert ? 0 : SUCCESS_MS);
    return () => clearTimeout(timer);
  }, [saved, advert, router]);

  // An answer that needs a decision is at the foot of the form, which may be out of view.
  useEffect(() => {
    if (outcome && outcome.kind !== 'saved') question.current?.focus();
  }, [outcome]);

  function change(changes: Partial<AdvertValues>): void {
    draft.set(changes);
    for (const name in changes) saving.mend(ERROR_OF[name] ?? name);
  }

  const advice = useAdvice(values, ({ tags, condition = '', ...read }) => {
    // What is saved is what the form showed, and an edit changes only what its owner does.
    if (advert || busy) return;
    const measures = MEASURES.map((name) => [name, typedMeasure(read[name], locale)] as const);
    const taken = draft.suggest({ tags, condition, ...Object.fromEntries(measures) });
    if (taken.tags?.length) saving.mend('tags');
  });

  function discard(): void {
    draft.discard();
    saving.reset();
    document.getElementById(formId)?.querySelector<HTMLElement>('[name=name]')?.focus();
  }

  /** Mistakes are shown at once. Without any, the form waits for its photos. */
  async function waitForPhotos(): Promise<boolean> {
    if (!saving.validate()) return true;
    setWaiting(true);
    await afterTyping(picker.current?.settled());
    // Again, for a photo added during the pause.
    const ids = await picker.current?.settled();
    setWaiting(false);
    return !!ids;
  }

  const changesType = advert && values.type !== advert.type;
  const { notice, guard } = useConsequences(
    changesType && !saved ? { action: 'change-type', advertIds: [advert._id] } : undefined,
  );
  const fields = { values, errors, suggested: view.suggested, onChange: change };
  return (
    <Form
      id={formId}
      errors={errors}
      done={!!saved}
      ready={waitForPhotos}
      onSubmit={() => saving.save(guard)}
    >
      {view.isRestored && (
        <RestoredNotice isEdit={!!advert} lostPhotos={view.lostPhotos} onDiscard={discard} />
      )}
      <PhotoPicker
        key={`photos ${view.generation}`}
        ref={picker}
        initial={values.photos}
        error={errors.photoIds}
        onChange={(photos, unfinished) => {
          draft.change({ photos }, unfinished);
          saving.mend('photoIds');
        }}
      />
      <AdvertFields {...fields} guide={advice.price} />
      <MoreDetails key={`details ${view.generation}`} {...fields} />
      {view.newer && !saved && (
        <NewerNotice ref={question} newer={view.newer} onDiscard={discard} />
      )}
      {notice}
      <FailureNotice failure={saving.failure} onClose={() => saving.setFailure(null)} />
      {saved && !advert && <Notice tone="success">{t('create.done')}</Notice>}
      {earlier ? (
        <EarlierNotice
          ref={question}
          name={earlier.name}
          hasPhotos={earlier.images.length > 0}
          busy={busy}
          onChoose={saving.choose}
        />
      ) : (
        <Button type="submit" busy={busy}>
          {t(`${advert ? 'update' : 'create'}.${busy ? 'busy' : 'submit'}`)}
        </Button>
      )}
    </Form>
  );
}
