'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Notice } from '@/lib/ui/notice';
import { Actions } from '@/lib/ui/page';
import { Share } from '@/lib/ui/share';
import styles from './advert-form.module.css';
import { justPublished } from './just-published';

interface PublishedNoticeProps {
  advertId: string;
  /** Its owner is away. */
  isPaused: boolean;
  url: string;
  text: string;
}

/** What comes next, shown once on arriving from the form. Needs the `adverts.published` messages. */
export function PublishedNotice({ advertId, isPaused, ...link }: PublishedNoticeProps): ReactNode {
  const t = useTranslations('adverts.published');
  const [isNew] = useState(justPublished.id === advertId);
  useEffect(() => void delete justPublished.id, []);
  if (!isNew) return null;
  return (
    <Notice tone="success">
      <div className={styles.note}>
        <p>{t(isPaused ? 'waiting' : 'text')}</p>
        <Actions>
          {!isPaused && <Share {...link} variant="primary" small />}
          <ButtonLink variant="secondary" small href={paths.newAdvert}>
            {t('another')}
          </ButtonLink>
        </Actions>
      </div>
    </Notice>
  );
}
