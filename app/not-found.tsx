import { cookies } from 'next/headers';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { GONE_COOKIE } from '@/lib/adverts/gone';
import { Button } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Field } from '@/lib/ui/field';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { privatePage } from '@/lib/web/metadata';
import styles from './not-found.module.css';

export const generateMetadata = privatePage('browse.notFound.title');

export default async function NotFound(): Promise<ReactNode> {
  const t = await getTranslations();
  const slug = (await cookies()).get(GONE_COOKIE)?.value;
  return (
    <Page>
      <EmptyState
        drawing="lamp"
        title={t('browse.notFound.title')}
        text={t(slug ? 'browse.notFound.gone' : 'browse.notFound.text')}
      >
        <form role="search" action={paths.adverts} className={styles.search}>
          <Field
            type="search"
            name="q"
            label={t(slug ? 'browse.notFound.similar' : 'browse.notFound.anything')}
            defaultValue={slug?.replace(/-+/g, ' ').trim()}
            required
          />
          <Button type="submit">{t('browse.notFound.search')}</Button>
        </form>
        <Link href={paths.home} className={styles.home}>
          {t('browse.notFound.home')}
        </Link>
      </EmptyState>
    </Page>
  );
}
