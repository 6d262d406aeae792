import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { pageOfClosedReports, pageOfOpenReports } from '@/lib/safety/server/for-operator';
import { paths, withQuery } from '@/lib/shared/paths';
import { EmptyState } from '@/lib/ui/empty-state';
import { LinkTabs } from '@/lib/ui/link-tabs';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';
import { requireModerator } from '../_parts/access';
import { Frame } from '../_parts/frame';
import { Pages, readPaging } from '../_parts/lists';
import { Reports } from '../_parts/reports';

export const generateMetadata = privatePage('operator.tabs.reports');

const CLOSED = new URLSearchParams({ status: 'closed' });

export default async function ReportsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const reader = await requireModerator();
  const t = await getTranslations('operator.reports');
  const isClosed = (await searchParams).status === CLOSED.get('status');
  const paging = await readPaging(searchParams);
  const list = await (isClosed ? pageOfClosedReports : pageOfOpenReports)(reader, paging);
  const path = paths.consoleReports;
  const tabs = [
    { href: path, text: t('open'), isCurrent: !isClosed },
    { href: withQuery(path, CLOSED), text: t('closed'), isCurrent: isClosed },
  ];
  return (
    <Frame tab="reports">
      <LinkTabs label={t('which')} tabs={tabs} />
      {list.totalPages === 0 ? (
        <EmptyState drawing="bell" text={t(isClosed ? 'noneClosed' : 'noneOpen')} />
      ) : (
        <Reports reports={list.results} heading="h2" />
      )}
      <Pages list={list} paging={paging} path={path} query={isClosed ? CLOSED : undefined} />
    </Frame>
  );
}
