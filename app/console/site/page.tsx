import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { siteIdentity } from '@/lib/console/server/identity';
import { LogoForm } from '@/lib/console/ui/logo-form';
import { TextsForm } from '@/lib/console/ui/texts-form';
import { translate } from '@/lib/platform/translate';
import { LOCALES } from '@/lib/shared/locales';
import { Section } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { requireOperator } from '../_parts/access';
import { Frame } from '../_parts/frame';
import styles from '../_parts/parts.module.css';

export const generateMetadata = privatePage('operator.tabs.site');

export default async function SitePage(): Promise<ReactNode> {
  await requireOperator();
  const [t, { logo, texts }] = await Promise.all([
    getTranslations('operator.site'),
    siteIdentity(),
  ]);
  return (
    <Frame tab="site">
      <Messages namespaces={['operator.siteForms']}>
        <Section title={t('logo')}>
          <img src={logo?.path ?? '/icon.svg'} alt={t('currentLogo')} className={styles.logo} />
          <LogoForm hasLogo={!!logo} />
        </Section>
        <Section title={t('texts')}>
          <p className={styles.words}>{t('textsIntro')}</p>
          <div className={styles.columns}>
            {LOCALES.map((language) => (
              <div key={language}>
                <TextsForm
                  language={language}
                  saved={texts[language] ?? {}}
                  builtIn={{
                    heading: translate(language, 'browse.banner.heading'),
                    welcome: translate(language, 'browse.banner.text'),
                  }}
                />
              </div>
            ))}
          </div>
        </Section>
      </Messages>
    </Frame>
  );
}
