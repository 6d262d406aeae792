import { redirect } from 'next/navigation';
import { usernameAt } from '@/lib/desk/server/short-links';
import { paths } from '@/lib/shared/paths';
import type { PageProps } from '@/lib/web/page-query';

/** The address on a poster. The redirect is temporary, because the name may change again. */
export default async function ShortLinkPage({ params }: PageProps<'code'>): Promise<never> {
  const username = await usernameAt((await params).code);
  redirect(username ? paths.seller(username) : paths.notFound);
}
