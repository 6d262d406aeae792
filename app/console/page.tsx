import { redirect } from 'next/navigation';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { countPendingAdverts } from '@/lib/adverts/server/pending';
import { checkVitals } from '@/lib/console/server/checks';
import { readTrends } from '@/lib/console/server/trends';
import { readVitals } from '@/lib/console/server/vitals';
import { paths } from '@/lib/shared/paths';
import { features } from '@/lib/site/features';
import { Badge } from '@/lib/ui/badge';
import { classes } from '@/lib/ui/classes';
import { Section } from '@/lib/ui/page';
import { hasAnyMember } from '@/lib/users/server/accounts';
import { privatePage } from '@/lib/web/metadata';
import { requireModerator } from './_parts/access';
import { Checklist } from './_parts/checklist';
import { Frame } from './_parts/frame';
import parts from './_parts/parts.module.css';
import { Plot } from './_parts/plot';
import styles from './page.module.css';

export const generateMetadata = privatePage('operator.title');

const TONES = { ok: 'sell', warning: 'reserved', problem: 'sold' } as const;

export default async function OverviewPage(): Promise<ReactNode> {
  if ((await requireModerator()).moderator)
    redirect((await countPendingAdverts()) > 0 ? paths.consoleWaiting : paths.consoleReports);
  const [t, locale, trends, vitals, hasMembers] = await Promise.all([
    getTranslations('operator.overview'),
    getLocale(),
    readTrends(),
    readVitals(features),
    hasAnyMember(),
  ]);
  const { freeBytes = 0, totalBytes } = vitals.disk;
  return (
    <Frame tab="overview">
      <Checklist vitals={vitals} />
      {hasMembers && (
        <div className={styles.plots}>
          {trends.map((trend) => (
            <Plot key={trend.name} {...trend} />
          ))}
        </div>
      )}
      <Section title={t('health')}>
        <div className={styles.checks}>
          {checkVitals(vitals, locale).map(({ name, state, text, fix }) => (
            <section
              key={name}
              className={classes(parts.card, state === 'problem' && styles.problem)}
            >
              <div className={parts.line}>
                <h3>{t(`names.${name}`)}</h3>
                <Badge tone={TONES[state]}>{t(`verdicts.${state}`)}</Badge>
              </div>
              <p>{text}</p>
              {name === 'disk' && totalBytes && (
                <meter aria-label={t('diskUse')} value={1 - freeBytes / totalBytes} high={0.9} />
              )}
              {fix && <p className="small-print">{fix}</p>}
            </section>
          ))}
        </div>
      </Section>
    </Frame>
  );
}
