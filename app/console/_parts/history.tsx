import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { pageOfDecisions, pageOfOpenReports, type About } from '@/lib/safety/server/for-operator';
import { Section } from '@/lib/ui/page';
import { requireModerator } from './access';
import { Decisions } from './decisions';
import { FIRST_PAGE } from './lists';
import { Reports } from './reports';

/** The open reports on a member or an advert, and the latest decisions. */
export async function History(about: About): Promise<ReactNode> {
  const reader = await requireModerator();
  const [t, reports, decisions] = await Promise.all([
    getTranslations('operator.history'),
    pageOfOpenReports(reader, FIRST_PAGE, about),
    pageOfDecisions(reader, FIRST_PAGE, about),
  ]);
  return (
    <>
      {reports.totalPages > 0 && (
        <Section title={t('reports')}>
          <Reports reports={reports.results} heading="h3" />
        </Section>
      )}
      {decisions.totalPages > 0 && (
        <Section title={t('decisions')}>
          <Decisions decisions={decisions.results} within={about.advertId ?? about.memberId} />
        </Section>
      )}
    </>
  );
}
