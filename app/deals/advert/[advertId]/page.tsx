import { redirect } from 'next/navigation';
import { getLocale, getTranslations } from 'next-intl/server';
import styles from '@/app/_deals/deals.module.css';
import { MemberStanding } from '@/app/_deals/member-record';
import { DEAL_MESSAGES } from '@/app/_deals/messages';
import { memberPage } from '@/app/_shell/member-page';
import { findAdvert } from '@/lib/adverts/server/queries';
import { listInterest } from '@/lib/deals/server/interest';
import { ChatButton } from '@/lib/deals/ui/chat-button';
import { LiveDeals } from '@/lib/deals/ui/live-deals';
import { ServedTicket } from '@/lib/deals/ui/served-ticket';
import { formatPriceOrFree } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';

export const generateMetadata = privatePage('deals.interest.title');

export default memberPage(
  async (
    member,
    {
      params,
    }: {
      params: Promise<{ advertId: string }>;
    },
  ) => {
    const advert = await findAdvert((await params).advertId);
    if (advert?.ownerId !== member._id) redirect(paths.notFound);
    const [t, locale, people] = await Promise.all([
      getTranslations('deals'),
      getLocale(),
      listInterest(member._id, advert._id),
    ]);
    const intro = (
      <>
        <Link href={paths.advert(advert)}>{advert.name}</Link> ·{' '}
        {formatPriceOrFree(advert.priceCents, locale)}
      </>
    );

    return (
      <Page title={t('interest.title')} intro={intro} width="reading">
        {people.length === 0 && <EmptyState drawing="chairs" text={t('interest.empty')} />}
        <Messages namespaces={[...DEAL_MESSAGES]}>
          <ol className={styles.list}>
            {people.map(({ _id, username, chatId, deal }) => (
              <li key={_id} className={styles.person}>
                <div className={styles.who}>
                  <h2>
                    <Link href={paths.seller(username)}>{username}</Link>
                  </h2>
                  {chatId ? (
                    <ButtonLink variant="secondary" href={paths.chatRoom(chatId)}>
                      {t('page.chat')}
                    </ButtonLink>
                  ) : (
                    deal && <ChatButton dealId={deal._id} label={t('page.chat')} />
                  )}
                  <MemberStanding memberId={_id} />
                </div>
                {deal && <ServedTicket deal={deal} compact />}
              </li>
            ))}
          </ol>
        </Messages>
        <LiveDeals />
      </Page>
    );
  },
);
