'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { Heart } from './heart';
import styles from './heart.module.css';
import { useFavorite } from './use-favorite';

interface FavoriteButtonProps {
  advertId: string;
  marked: boolean;
  /** Given on a card, where the heart has no words and is one of many. */
  advertName?: string;
}

export function FavoriteButton({ advertId, marked, advertName }: FavoriteButtonProps): ReactNode {
  const t = useTranslations('favorites.button');
  const [isFavorite, toggle] = useFavorite(advertId, marked);
  const label = t(isFavorite ? 'remove' : 'add');

  return advertName ? (
    <button
      type="button"
      className={styles.corner}
      aria-label={`${label}: ${advertName}`}
      onClick={toggle}
    >
      <Heart filled={isFavorite} />
    </button>
  ) : (
    <Button variant="secondary" onClick={toggle}>
      <Heart filled={isFavorite} />
      {label}
    </Button>
  );
}
