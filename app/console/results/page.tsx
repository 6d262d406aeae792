import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { FactorForm } from '@/lib/console/ui/factor-form';
import { PrintButton } from '@/lib/desk/ui/print-button';
import { policy } from '@/lib/platform/rules';
import { periodQuery } from '@/lib/sales/schema';
import { readResults } from '@/lib/sales/server/results';
import { paths } from '@/lib/shared/paths';
import { DEFAULT_POLICY } from '@/lib/shared/policy';
import { DownloadLink } from '@/lib/ui/button';
import { Actions } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { requireOperator } from '../_parts/access';
import { Frame } from '../_parts/frame';
import styles from './page.module.css';
import { PeriodForm } from './period-form';
import { Report } from './report';
import { formatFactor } from './wording';

export const generateMetadata = privatePage('operator.tabs.results');

interface ResultsPageProps {
  searchParams: Promise<Partial<Record<'from' | 'to', string | string[]>>>;
}

export default async function ResultsPage({ searchParams }: ResultsPageProps): Promise<ReactNode> {
  await requireOperator();
  const [t, locale, query] = await Promise.all([
    getTranslations('results'),
    getLocale(),
    searchParams,
  ]);
  const typed = { from: String(query.from ?? ''), to: String(query.to ?? '') };
  const period = periodQuery.safeParse(typed);
  const results = period.success && (await readResults(period.data));
  return (
    <Frame tab="results">
      <div className={styles.controls}>
        <PeriodForm
          path={paths.consoleResults}
          typed={typed}
          problems={period.error?.issues ?? []}
        />
        {results && (
          <Actions>
            <DownloadLink href={`/api/console/results.csv?from=${results.from}&to=${results.to}`}>
              {t('download')}
            </DownloadLink>
            <PrintButton label={t('print')} />
          </Actions>
        )}
      </div>
      {results && <Report results={results} />}
      <div className={styles.factor}>
        <Messages namespaces={['results.factor']}>
          <FactorForm
            saved={formatFactor(policy().co2ePerKg, locale)}
            usual={formatFactor(DEFAULT_POLICY.co2ePerKg, locale)}
          />
        </Messages>
      </div>
    </Frame>
  );
}
