import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { reportSubject } from '@/lib/safety/schema';
import { findSubject, pathOf } from '@/lib/safety/server/subjects';
import { ReportForm } from '@/lib/safety/ui/report-form';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';
import styles from './page.module.css';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('safety.report.title');

export default async function ReportPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const t = await getTranslations('safety.report');
  const asked = reportSubject.safeParse(await searchParams).data ?? {};
  const subject = await findSubject(asked);
  if (!subject) {
    const text = t(asked.advertId || asked.username ? 'gone' : 'noSubject');
    return (
      <Page>
        <EmptyState drawing="shelf" title={t('title')} text={text}>
          <ButtonLink href={paths.home}>{t('browse')}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const { advert, username } = subject;
  return (
    <Page width="form" title={t(advert ? 'advertTitle' : 'memberTitle')} intro={t('intro')}>
      <div className={styles.subject}>
        <p className={styles.aside}>{advert ? t('advert', { username }) : t('member')}</p>
        <Link href={pathOf(subject)}>{advert?.name ?? username}</Link>
      </div>
      <Messages namespaces={['safety.reportForm', 'safety.reasons']}>
        <ReportForm
          subject={advert ? { advertId: advert._id } : { username }}
          subjectPath={pathOf(subject)}
          email={(await currentMember())?.email}
        />
      </Messages>
      <p className={styles.aside}>
        {t.rich('urgent', { contact: (words) => <Link href={paths.contact}>{words}</Link> })}
      </p>
    </Page>
  );
}
