import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { inspectPendingAdverts, type InspectedAdvert } from '@/lib/adverts/server/for-operator';
import { ApproveButton } from '@/lib/console/ui/approve-button';
import { policy } from '@/lib/platform/rules';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { EmptyState } from '@/lib/ui/empty-state';
import { Link } from '@/lib/ui/link';
import { Actions } from '@/lib/ui/page';
import { findUsers, type Account } from '@/lib/users/server/queries';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';
import { requireModerator } from '../_parts/access';
import { AdvertFacts, AdvertPhotos } from '../_parts/adverts';
import { Frame } from '../_parts/frame';
import { List, Pages, readPaging } from '../_parts/lists';
import { Moment } from '../_parts/moment';
import styles from '../_parts/parts.module.css';
import { SpammerButton } from '../_parts/spammer';
import { Verdicts } from '../_parts/verdicts';

export const generateMetadata = privatePage('operator.tabs.waiting');

function WaitingCard({ advert, owner }: { advert: InspectedAdvert; owner: Account }): ReactNode {
  const t = useTranslations('approval.console');
  return (
    <li className={styles.card}>
      <div className={styles.line}>
        <h2>{advert.name}</h2>
        {advert.wasPublic && <Badge tone="reserved">{t('edited')}</Badge>}
      </div>
      <p className={styles.line}>
        <Link href={paths.consoleMember(owner._id)}>{owner.username}</Link>
        <span className="small-print">
          {advert.pendingSince && <Moment at={advert.pendingSince} />}
        </span>
      </p>
      <AdvertPhotos advert={advert} />
      <AdvertFacts advert={{ ...advert, pending: undefined }} />
      {advert.description !== advert.name && <p className={styles.words}>{advert.description}</p>}
      <Actions>
        <Verdicts advert={advert} owner={owner} />
        <SpammerButton member={owner} />
      </Actions>
    </li>
  );
}

export default async function WaitingPage({ searchParams }: PageProps): Promise<ReactNode> {
  await requireModerator();
  const t = await getTranslations('approval.console');
  const paging = await readPaging(searchParams);
  const list = await inspectPendingAdverts(paging);
  const owners = await findUsers(list.results.map(({ ownerId }) => ownerId));
  return (
    <Frame tab="waiting">
      <p className={styles.words}>{t(`rule.${policy().approval}`)}</p>
      {list.totalPages === 0 ? (
        <EmptyState drawing="ticket" text={t('none')} />
      ) : (
        <List>
          {list.results.map((advert) => {
            const owner = owners.find(({ _id }) => _id === advert.ownerId);
            return owner && <WaitingCard key={advert._id} advert={advert} owner={owner} />;
          })}
        </List>
      )}
      {list.results.length > 1 && (
        <Actions>
          <ApproveButton adverts={list.results.map(({ _id, version }) => ({ _id, version }))} />
        </Actions>
      )}
      <Pages list={list} paging={paging} path={paths.consoleWaiting} />
    </Frame>
  );
}
