'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi, type ApiError } from '@/lib/ui/api';
import { Button, ButtonLink } from '@/lib/ui/button';
import { useDescribeFailure } from '@/lib/ui/failure';
import { Loading } from '@/lib/ui/loading';
import { Notice } from '@/lib/ui/notice';
import { Actions } from '@/lib/ui/page';

/** Creates the chat from the browser, because a page may be fetched without being visited. */
export function ChatOpener({
  advertId,
  advertPath,
}: {
  advertId: string;
  advertPath: string;
}): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const describe = useDescribeFailure();
  const [failure, setFailure] = useState<ApiError>();

  useEffect(() => {
    if (failure) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    callApi('GET', '/api/chat/{id}', { params: { id: advertId }, signal }).then(
      ({ chat }) => router.replace(paths.chatRoom(chat._id)),
      (error: ApiError) => signal.aborted || setFailure(error),
    );
    return () => leaving.abort();
  }, [advertId, failure, router]);

  if (!failure) return <Loading />;
  const mayPass = failure.status === 0 || failure.status >= 500;
  return (
    <>
      <Notice tone="error">{describe(failure).message}</Notice>
      <Actions>
        {mayPass && <Button onClick={() => setFailure(undefined)}>{t('common.retry')}</Button>}
        <ButtonLink href={advertPath} variant="secondary">
          {t('chat.opening.back')}
        </ButtonLink>
      </Actions>
    </>
  );
}
