import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { memberPage } from '@/app/_shell/member-page';
import { KEPT_DAYS } from '@/lib/chat/limits';
import { countErasedChats } from '@/lib/chat/server/erased';
import { pageOfChatsByAdvert, unreadChatIds } from '@/lib/chat/server/list';
import { ChatList } from '@/lib/chat/ui/chat-list';
import { dealsInChats } from '@/lib/deals/server/queries';
import { DealNote } from '@/lib/deals/ui/deal-note';
import { paths } from '@/lib/shared/paths';
import { Page } from '@/lib/ui/page';
import { Pagination } from '@/lib/ui/pagination';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { pagePath, readPage, type SearchParams } from '@/lib/web/page-query';

const PAGE_SIZE = 20;

export const generateMetadata = privatePage('chat.title');

export default memberPage(
  async (
    member,
    {
      searchParams,
    }: {
      searchParams: SearchParams;
    },
  ) => {
    const page = await readPage(searchParams);
    const [t, { results, ...pages }, unreadIds, erased] = await Promise.all([
      getTranslations('chat'),
      pageOfChatsByAdvert(member._id, { page, limit: PAGE_SIZE }),
      unreadChatIds(member._id),
      countErasedChats(member._id),
    ]);
    const hrefOf = (number: number): string => pagePath(paths.chats, number);
    // Chats expire, so a page that was there a moment ago may be gone.
    if (page > Math.max(pages.totalPages, 1)) redirect(hrefOf(pages.totalPages));
    const notes = Object.fromEntries(
      [...(await dealsInChats(member._id, results))].map(([chatId, deal]) => [
        chatId,
        { content: <DealNote deal={deal} />, isDue: !!deal.due },
      ]),
    );
    const kept = t('list.kept', { days: KEPT_DAYS });
    const intro = erased > 0 ? `${kept} ${t('list.erased', { count: erased })}` : kept;

    return (
      <Page title={t('title')} intro={intro} width="reading">
        <Messages namespaces={['adverts.status', 'chat', 'deals.status', 'safety.hints']}>
          <ChatList chats={results} unreadIds={unreadIds} readerId={member._id} notes={notes} />
        </Messages>
        {pages.totalPages > 1 && <Pagination page={page} hrefOf={hrefOf} {...pages} />}
      </Page>
    );
  },
);
