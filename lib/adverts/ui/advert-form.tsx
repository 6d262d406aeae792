'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { Fragment, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { PhotoPicker, type PhotoPickerHandle } from '@/lib/photos/ui/photo-picker';
import { paths } from '@/lib/shared/paths';
import { afterTyping } from '@/lib/ui/after-typing';
import { Button } from '@/lib/ui/button';
import { FailureNotice } from '@/lib/ui/failure';
import { Form } from '@/lib/ui/form';
import { Notice } from '@/lib/ui/notice';
import type { Advert } from '../schema';
import { AdvertFields } from './advert-fields';
import type { AdvertValues } from './advert-values';
import { EarlierNotice, NewerNotice, RestoredNotice } from './draft-notices';
import { MoreDetails } from './more-details';
import { useAdvertDraft } from './use-advert-draft';
import { useSaving } from './use-saving';

const SUCCESS_MS = 900;

/** Creates an advert, or updates the one given. */
export function AdvertForm({ memberId, advert }: { memberId: string; advert?: Advert }): ReactNode {
  const t = useTranslations('adverts');
  const router = useRouter();
  const formId = useId();
  const picker = useRef<PhotoPickerHandle>(null);
  const question = useRef<HTMLDivElement>(null);
  const [draft, view] = useAdvertDraft(formId, memberId, advert);
  const saving = useSaving(draft);
  const [isWaiting, setWaiting] = useState(false);

  const { values } = view;
  const { errors, outcome } = saving;
  const saved = outcome?.kind === 'saved' && outcome.advert;
  const earlier = !advert && !saved && outcome?.advert;
  const busy = isWaiting || saving.busy || !!saved;

  useEffect(() => {
    if (!saved) return;
    const timer = setTimeout(() => router.replace(paths.advert(saved)), advert ? 0 : SUCCESS_MS);
    return () => clearTimeout(timer);
  }, [saved, advert, router]);

  // An answer that needs a decision is at the foot of the form, which may be out of view.
  useEffect(() => {
    if (outcome && outcome.kind !== 'saved') question.current?.focus();
  }, [outcome]);

  function change(changes: Partial<AdvertValues>): void {
    draft.change(changes);
    for (const name in changes) saving.mend(name === 'place' ? 'placeId' : name);
  }

  function discard(): void {
    draft.discard();
    saving.reset();
    document.getElementById(formId)?.querySelector('input')?.focus();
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

  const fields = { values, errors, onChange: change };
  return (
    <Form id={formId} errors={errors} done={!!saved} ready={waitForPhotos} onSubmit={saving.save}>
      {view.isRestored && (
        <RestoredNotice isEdit={!!advert} lostPhotos={view.lostPhotos} onDiscard={discard} />
      )}
      <AdvertFields {...fields} />
      <Fragment key={view.generation}>
        <PhotoPicker
          ref={picker}
          initial={values.photos}
          error={errors.photoIds}
          onChange={(photos, unfinished) => {
            draft.change({ photos }, unfinished);
            saving.mend('photoIds');
          }}
        />
        <MoreDetails {...fields} />
      </Fragment>
      {view.newer && !saved && (
        <NewerNotice ref={question} newer={view.newer} onDiscard={discard} />
      )}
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
