import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LeaveButton } from '@/lib/console/ui/doors';
import { settings } from '@/lib/platform/settings';
import { Link } from '@/lib/ui/link';
import { LinkTabs } from '@/lib/ui/link-tabs';
import { Page } from '@/lib/ui/page';
import { requireModerator } from './access';
import styles from './frame.module.css';
import { PAGES, type ConsolePage, type PageName } from './pages';

const NAMES = Object.keys(PAGES) as PageName[];
const pageOf = (name: PageName): ConsolePage => PAGES[name];
const tabOf = (name: PageName) => pageOf(name).under ?? name;
const pagesBeside = (name: PageName) => NAMES.filter((other) => tabOf(other) === tabOf(name));

interface FrameProps {
  tab: PageName;
  /** For a page under the tab. */
  title?: string;
  children: ReactNode;
}

export async function Frame({ tab, title, children }: FrameProps): Promise<ReactNode> {
  const [t, { moderator }] = await Promise.all([getTranslations('operator'), requireModerator()]);
  // A tab opens its first page.
  const tabs = NAMES.filter((name) =>
    moderator ? !pageOf(name).under : pagesBeside(name)[0] === name,
  );
  const counts = await Promise.all(tabs.map(async (name) => pageOf(name).count?.({ moderator })));
  const beside = pagesBeside(tab).map((name) => ({
    href: pageOf(name).href,
    text: t(`tabs.${name}`),
    isCurrent: name === tab,
  }));
  return (
    <Page>
      <div className={styles.bar}>
        <p className={styles.name}>{t('title')}</p>
        <nav aria-label={t('title')} className={styles.tabs}>
          {tabs.map((name, at) => (
            <Link
              key={name}
              href={pageOf(name).href}
              aria-current={tabOf(name) === tabOf(tab) ? 'page' : undefined}
            >
              {t(`tabs.${tabOf(name)}`)}
              {!!counts[at] && ` (${counts[at]})`}
            </Link>
          ))}
        </nav>
        <LeaveButton />
      </div>
      {beside.length > 1 && <LinkTabs label={t(`tabs.${tabOf(tab)}`)} tabs={beside} />}
      <h1>{title ?? t(`tabs.${tab}`)}</h1>
      {!settings().SMTP_URL && (tab === 'reports' || tab === 'waiting') && (
        <p className="small-print">{t('noMail')}</p>
      )}
      {children}
    </Page>
  );
}
