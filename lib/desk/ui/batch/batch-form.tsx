'use client';

import { useTranslations } from 'next-intl';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { RestoredNotice } from '@/lib/adverts/ui/draft-notices';
import { MAX_PHOTOS } from '@/lib/photos/photo';
import { DropZone } from '@/lib/photos/ui/drop-zone';
import { sendPhoto } from '@/lib/photos/ui/send-photo';
import type { ChosenPlace } from '@/lib/places/place';
import { PlaceField } from '@/lib/places/ui/place-field';
import { recallTown } from '@/lib/places/ui/remembered-town';
import { paths } from '@/lib/shared/paths';
import { afterTyping } from '@/lib/ui/after-typing';
import { Button } from '@/lib/ui/button';
import { draftStore } from '@/lib/ui/drafts';
import { Form } from '@/lib/ui/form';
import { Link } from '@/lib/ui/link';
import { Notice } from '@/lib/ui/notice';
import { useHydrated } from '@/lib/ui/use-hydrated';
import { Batch, MOST_PHOTOS } from './batch';
import { PieceRow } from './piece-row';
import { usePublishing } from './use-publishing';

/** Photos become pieces, each with a name and a price, and all are published at once. */
export function BatchForm({ memberId, town }: { memberId: string; town?: ChosenPlace }): ReactNode {
  const t = useTranslations('desk.batch');
  const adverts = useTranslations('adverts');
  const zoneId = useId();
  const zone = useRef<HTMLInputElement>(null);
  const [batch] = useState(() => new Batch(draftStore(memberId, 'batch'), sendPhoto));
  const view = useSyncExternalStore(batch.subscribe, batch.snapshot, batch.snapshot);
  const { errors, mend, publishAll } = usePublishing(batch);
  const [stage, setStage] = useState<'uploading' | 'publishing'>();
  const [leftOut, setLeftOut] = useState(0);
  const chosenTown = useRef<ChosenPlace | null>(undefined);
  const firstTown = useHydrated() ? (town ?? recallTown()) : null;
  useLayoutEffect(() => batch.restore(), [batch]);

  const { pieces, published } = view;
  const wrong = pieces.filter(({ key }) => Object.values(errors[key] ?? {}).some(Boolean)).length;

  async function waitForPhotos(): Promise<boolean> {
    setStage('uploading');
    await afterTyping(batch.finishUploads());
    return true;
  }

  async function send(): Promise<void> {
    setStage('publishing');
    await publishAll(chosenTown.current === undefined ? firstTown : chosenTown.current);
    setStage(undefined);
  }

  return (
    <Form errors={errors} ready={waitForPhotos} onSubmit={send}>
      {published.length > 0 && (
        <Notice tone="success">
          {t('published', { count: published.length })}{' '}
          {!stage && <Link href={paths.myAdverts}>{t('seeThem')}</Link>}
        </Notice>
      )}
      {wrong > 0 && <Notice tone="error">{t('wrong', { count: wrong })}</Notice>}
      {view.isRestored && published.length === 0 && (
        <RestoredNotice
          isEdit={false}
          lostPhotos={view.lostPhotos}
          onDiscard={() => batch.discard()}
        />
      )}
      {pieces.map((piece, at) => (
        <PieceRow
          key={piece.key}
          {...{ batch, piece }}
          position={at + 1}
          canJoin={piece.photos.length + (pieces[at - 1]?.photos.length ?? Infinity) <= MAX_PHOTOS}
          isLocked={stage === 'publishing'}
          errors={errors[piece.key]}
          onMend={(field) => mend(piece.key, field)}
        />
      ))}
      <DropZone
        ref={zone}
        id={zoneId}
        aria-label={t('add')}
        onFiles={(files) => setLeftOut(batch.addPhotos(files))}
      >
        <strong>{t('add')}</strong> {t('how', { max: MOST_PHOTOS })}
      </DropZone>
      {leftOut > 0 && <Notice>{t('leftOut', { count: leftOut, max: MOST_PHOTOS })}</Notice>}
      <Button variant="quiet" disabled={!!stage} onClick={() => batch.addPiece()}>
        {t('addWithoutPhoto')}
      </Button>
      {pieces.length > 0 && (
        <>
          <PlaceField
            name="placeId"
            label={adverts('facts.town')}
            hint={adverts('form.townHint')}
            defaultPlace={firstTown}
            onChange={(place) => void (chosenTown.current = place)}
          />
          <Button type="submit" busy={!!stage}>
            {t(stage ?? 'publish', { count: pieces.length })}
          </Button>
        </>
      )}
    </Form>
  );
}
