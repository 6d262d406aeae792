import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { findLegalText, type LegalText } from '@/lib/console/server/identity';
import { paths } from '@/lib/shared/paths';
import { truncate } from '@/lib/shared/text';
import { Page } from '@/lib/ui/page';
import { publicMetadata } from '@/lib/web/metadata';
import styles from './legal-text.module.css';
import { Operator } from './operator';

const DESCRIPTION_LENGTH = 150;

export async function legalMetadata(name: LegalText): Promise<Metadata> {
  const t = await getTranslations('operator.legal');
  const { text = '' } = (await findLegalText(name, await getLocale())) ?? {};
  const description = truncate(text.replace(/\s+/g, ' '), DESCRIPTION_LENGTH);
  return publicMetadata({ title: t(name), description, path: paths[name] });
}

/** A page that exists once the operator has written it. An empty line begins a paragraph. */
export async function LegalPage({ name }: { name: LegalText }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([getTranslations('operator.legal'), getLocale()]);
  const found = await findLegalText(name, locale);
  if (!found) redirect(paths.notFound);
  return (
    <Page width="reading" title={t(name)} intro={found.locale !== locale && t('otherLanguage')}>
      <div lang={found.locale} className={styles.text}>
        {found.text.split(/\n\s*\n/).map((paragraph, at) => (
          <p key={at}>{paragraph}</p>
        ))}
      </div>
      <Operator />
    </Page>
  );
}
