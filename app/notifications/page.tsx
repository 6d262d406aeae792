import { getFormatter, getLocale, getTranslations } from 'next-intl/server';
import { listNews } from '@/lib/notifications/server/news';
import { NotificationList } from '@/lib/notifications/ui/notification-list';
import { MINUTE_MS } from '@/lib/shared/durations';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Actions, Page } from '@/lib/ui/page';
import { Pagination } from '@/lib/ui/pagination';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { pagePath, readPage } from '@/lib/web/page-query';
import { staffPage } from '../_shell/member-page';

const PER_PAGE = 20;

export const generateMetadata = privatePage('notifications.page.title');

export default staffPage(async (member, { searchParams }) => {
  const page = await readPage(searchParams);
  const [t, format, { results, unseen, ...pages }] = await Promise.all([
    getTranslations('notifications.page'),
    getFormatter(),
    listNews(member._id, { page, limit: PER_PAGE }, await getLocale()),
  ]);
  const now = new Date();
  const ageOf = (date: Date): string =>
    now.getTime() - date.getTime() < MINUTE_MS ? t('justNow') : format.relativeTime(date, now);

  return (
    <Page
      width="reading"
      title={t('title')}
      action={
        <Actions>
          {!member.helper && (
            <ButtonLink variant="secondary" small href={paths.searches}>
              {t('searches')}
            </ButtonLink>
          )}
          <ButtonLink variant="secondary" small href={paths.noticeSettings}>
            {t('settings')}
          </ButtonLink>
        </Actions>
      }
    >
      <Messages namespaces={['notifications.kinds', 'notifications.page']}>
        <NotificationList
          rows={results.map((one) => ({ ...one, age: ageOf(new Date(one.createdAt)) }))}
          unseenIds={results.filter(({ seen }) => !seen).map(({ _id }) => _id)}
          unseen={unseen}
        />
      </Messages>
      {pages.totalPages === 0 && (
        <EmptyState drawing="bell" text={t('empty')}>
          <ButtonLink href={paths.adverts}>{t('browse')}</ButtonLink>
        </EmptyState>
      )}
      {(pages.totalPages > 1 || page > 1) && (
        <Pagination page={page} {...pages} hrefOf={(to) => pagePath(paths.notifications, to)} />
      )}
    </Page>
  );
});
