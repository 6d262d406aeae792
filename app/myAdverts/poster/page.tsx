import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { countPiecesLeft, listPiecesLeft } from '@/lib/desk/server/queries';
import { PIECES_ON_POSTER, Poster } from '@/lib/desk/ui/paper';
import { PrintButton } from '@/lib/desk/ui/print-button';
import { settings } from '@/lib/platform/settings';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { privatePage } from '@/lib/web/metadata';

export const generateMetadata = privatePage('desk.print.poster');

export default async function PosterPage(): Promise<ReactNode> {
  const member = await currentMember();
  if (!member) return <RestrictedAccess />;
  const [t, { results }, count] = await Promise.all([
    getTranslations('desk.print'),
    listPiecesLeft(member._id, { page: 1, limit: PIECES_ON_POSTER }),
    countPiecesLeft(member._id),
  ]);
  return (
    <Page
      title={t('poster')}
      intro={t('posterIntro')}
      action={<PrintButton label={t('print')} />}
      width="reading"
    >
      <Poster
        siteUrl={settings().APP_URL}
        username={member.username}
        sale={member.sale}
        pieces={results}
        others={count - results.length}
      />
    </Page>
  );
}
