import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { settings } from '@/lib/platform/settings';
import { Messages } from '@/lib/web/messages';
import styles from './banner.module.css';
import { Carousel } from './carousel';

export function Banner(): ReactNode {
  const t = useTranslations('browse.banner');
  return (
    <div className={styles.banner}>
      <div className={styles.words}>
        <p className={styles.welcome}>{t('welcome', { site: settings().SITE_NAME })}</p>
        <h1>{t('heading')}</h1>
        <p className={styles.text}>{t('text')}</p>
      </div>
      <Messages namespaces={['browse.carousel']}>
        <Carousel />
      </Messages>
    </div>
  );
}
