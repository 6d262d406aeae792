import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LOGIN_HOURS } from '@/lib/console/limits';
import { isUnusedLink } from '@/lib/console/server/access';
import { EnterForm } from '@/lib/console/ui/doors';
import { paths } from '@/lib/shared/paths';
import { Page } from '@/lib/ui/page';
import { privateMetadata } from '@/lib/web/metadata';
import { readerIsOperator } from '../../_parts/access';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('operator.title');

export default async function EnterPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  if (!(await isUnusedLink(token))) {
    return (await readerIsOperator()) ? redirect(paths.console) : notFound();
  }
  const t = await getTranslations('operator');
  return (
    <Page width="form" title={t('title')} intro={t('entry.intro', { hours: LOGIN_HOURS })}>
      <EnterForm token={token} />
    </Page>
  );
}
