import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { admittingDomains } from '@/lib/joining/server/admission';
import { isUsableInvitation } from '@/lib/joining/server/invitations';
import { policy } from '@/lib/platform/rules';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { Notice } from '@/lib/ui/notice';

/** The rule on joining, as it applies to whoever came with this invitation or with none. */
export async function WhoMayJoin({ invitation }: { invitation?: string }): Promise<ReactNode> {
  const [t, format] = await Promise.all([getTranslations('joining.rule'), getFormatter()]);
  if (policy().joining === 'open') return null;
  if (invitation && (await isUsableInvitation(invitation)))
    return <Notice tone="success">{t('invited')}</Notice>;

  const domains = format.list(admittingDomains(), { type: 'disjunction' });
  const contact = (words: ReactNode): ReactNode => <Link href={paths.contact}>{words}</Link>;
  const reset = (words: ReactNode): ReactNode => <Link href={paths.forgotPassword}>{words}</Link>;
  return (
    <>
      <Notice>
        {invitation && <strong>{t('unusable')} </strong>}
        {domains ? t('domains', { domains }) : t.rich('invitation', { contact })}
      </Notice>
      {domains && <p className="small-print">{t.rich('taken', { reset })}</p>}
    </>
  );
}
