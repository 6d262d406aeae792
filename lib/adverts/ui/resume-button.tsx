import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useTransition, type ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useSubmission } from '@/lib/ui/use-submission';

/** Puts a paused advert back in the lists. Needs the `adverts.owner` messages. */
export function ResumeButton({ advertId: id }: { advertId: string }): ReactNode {
  const t = useTranslations('adverts.owner');
  const router = useRouter();
  const { busy, failurePopup, send } = useSubmission();
  const [isRefreshing, refresh] = useTransition();

  async function resume(): Promise<void> {
    await callApi('PATCH', '/api/adverts/{id}', { params: { id }, body: { paused: false } });
    refresh(() => router.refresh());
  }

  return (
    <>
      <Button busy={busy || isRefreshing} onClick={() => void send(resume)}>
        {t('resume')}
      </Button>
      {failurePopup}
    </>
  );
}
