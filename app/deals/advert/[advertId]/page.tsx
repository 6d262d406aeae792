import { redirect } from 'next/navigation';
import { getLocale, getTranslations } from 'next-intl/server';
import styles from '@/app/_deals/deals.module.css';
import { DEAL_MESSAGES } from '@/app/_deals/messages';
import { staffPage } from '@/app/_shell/member-page';
import { findAdvert } from '@/lib/adverts/server/queries';
import { listInterest } from '@/lib/deals/server/interest';
import { readStandings } from '@/lib/deals/server/standing';
import { ChatButton } from '@/lib/deals/ui/chat-button';
import { LiveDeals } from '@/lib/deals/ui/live-deals';
import { StandingLine } from '@/lib/deals/ui/rating';
import { ServedTicket } from '@/lib/deals/ui/served-ticket';
import { formatAskingPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { findUsers } from '@/lib/users/server/queries';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';

export const generateMetadata = privatePage('deals.interest.title');

export default staffPage<'advertId'>(async (member, { params }) => {
  const advert = await findAdvert((await params).advertId, member._id);
  if (advert?.ownerId !== member._id) redirect(paths.notFound);
  const [t, locale, people] = await Promise.all([
    getTranslations('deals'),
    getLocale(),
    listInterest(member._id, advert._id),
  ]);
  const ids = people.map(({ _id }) => _id);
  const [accounts, standingOf] = await Promise.all([findUsers(ids), readStandings(ids)]);
  const standings = new Map(
    accounts.map((one) => [one._id, <StandingLine key={one._id} standing={standingOf(one)} />]),
  );
  const intro = (
    <>
      <Link href={paths.advert(advert)}>{advert.name}</Link> · {formatAskingPrice(advert, locale)}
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
                {standings.get(_id)}
              </div>
              {deal && <ServedTicket deal={deal} compact />}
            </li>
          ))}
        </ol>
      </Messages>
      <LiveDeals />
    </Page>
  );
});
