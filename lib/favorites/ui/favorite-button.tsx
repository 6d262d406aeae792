'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { useReader } from '@/lib/ui/reader-state';
import { Heart } from './heart';
import styles from './heart.module.css';
import { useFavorite } from './use-favorite';

export function FavoriteButton({ advertId }: { advertId: string }): ReactNode {
  const t = useTranslations('favorites.button');
  const [isFavorite, toggle] = useFavorite(advertId);
  return (
    <Button variant="secondary" onClick={toggle}>
      <Heart filled={isFavorite} />
      <span data-other={t(isFavorite ? 'add' : 'remove')}>{t(isFavorite ? 'remove' : 'add')}</span>
    </Button>
  );
}

interface CardHeartProps {
  advertId: string;
  /** Left out on a shared page, where the browser fetches it. */
  marked?: boolean;
  advertName: string;
  /** Given on a shared page, which cannot know whether the advert is its reader's. */
  ownerId?: string;
}

/** On a card, the heart has no words and is one of many. */
export function CardHeart({ advertId, marked, advertName, ownerId }: CardHeartProps): ReactNode {
  const t = useTranslations('favorites.button');
  const [isFavorite, toggle] = useFavorite(advertId, marked);
  const reader = useReader(!!ownerId);
  if (reader && reader._id === ownerId) return null;
  return (
    <button
      type="button"
      className={styles.corner}
      aria-label={`${t(isFavorite ? 'remove' : 'add')}: ${advertName}`}
      onClick={toggle}
    >
      <Heart filled={isFavorite} />
    </button>
  );
}
