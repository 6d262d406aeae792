import { useLocale, useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { StrikeButton } from '@/lib/console/ui/strike-button';
import { periodQuery } from '@/lib/sales/schema';
import { pageOfSales, SALE_ORDERS, type InspectedSale } from '@/lib/sales/server/for-operator';
import { formatPriceOrFree } from '@/lib/shared/money';
import { paths, withQuery } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { EmptyState } from '@/lib/ui/empty-state';
import { Link } from '@/lib/ui/link';
import { LinkTabs } from '@/lib/ui/link-tabs';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';
import { requireOperator } from '../_parts/access';
import { Frame } from '../_parts/frame';
import { List, Pages, readPaging } from '../_parts/lists';
import { Moment } from '../_parts/moment';
import styles from '../_parts/parts.module.css';
import { PeriodForm } from '../results/period-form';

export const generateMetadata = privatePage('operator.tabs.sales');

function SaleRow({ sale }: { sale: InspectedSale }): ReactNode {
  const t = useTranslations('results.sales');
  const { _id, name, units, priceCents, at, struck, seller } = sale;
  const price = formatPriceOrFree(priceCents, useLocale());
  const absence = seller?.suspended ? 'suspended' : struck && 'struck';
  return (
    <li className={styles.row}>
      <div>
        <p className={styles.line}>
          <strong>{t('amount', { units, price })}</strong>
          {name && <span>{name}</span>}
          {absence && <Badge tone="plain">{t(absence)}</Badge>}
        </p>
        <p className="small-print">
          {seller ? (
            <Link href={paths.consoleMember(seller._id)}>{seller.username}</Link>
          ) : (
            t('erased')
          )}{' '}
          · <Moment at={at} />
        </p>
      </div>
      {!seller?.suspended && <StrikeButton id={_id} isStruck={!!struck} />}
    </li>
  );
}

export default async function SalesPage({ searchParams }: PageProps): Promise<ReactNode> {
  await requireOperator();
  const [t, query, paging] = await Promise.all([
    getTranslations('results'),
    searchParams,
    readPaging(searchParams),
  ]);
  const typed = { from: String(query.from ?? ''), to: String(query.to ?? '') };
  const period = periodQuery.safeParse(typed);
  const order = SALE_ORDERS.find((one) => one === query.order) ?? 'priceCents';
  const list = period.success && (await pageOfSales(period.data, order, paging));
  const path = paths.consoleSales;
  const orders = SALE_ORDERS.map((one) => ({
    href: withQuery(path, new URLSearchParams({ ...typed, order: one })),
    text: t(`sales.orders.${one}`),
    isCurrent: one === order,
  }));
  return (
    <Frame tab="sales">
      <p>{t('sales.intro')}</p>
      <PeriodForm path={path} typed={typed} problems={period.error?.issues ?? []} />
      {list && list.totalPages === 0 && <EmptyState drawing="ticket" text={t('empty')} />}
      {list && list.totalPages > 0 && (
        <Messages namespaces={['results.strike']}>
          <LinkTabs label={t('sales.order')} tabs={orders} />
          <List>
            {list.results.map((sale) => (
              <SaleRow key={sale._id} sale={sale} />
            ))}
          </List>
          <Pages {...{ list, paging, path }} query={new URLSearchParams({ ...typed, order })} />
        </Messages>
      )}
    </Frame>
  );
}
