'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi, unlessGone } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Form } from '@/lib/ui/form';
import { useSubmission } from '@/lib/ui/use-submission';

/** Previewers open a link, and some run its scripts, so only a press of the button spends it. */
export function EnterForm({ token }: { token: string }): ReactNode {
  const t = useTranslations('operator.actions');
  const { busy, failureNotice, send } = useSubmission();

  async function enter(): Promise<void> {
    await callApi('POST', '/api/console/enter/{token}', { params: { token } }).catch(unlessGone);
    // This page then leads on to the console, or says that the link is spent.
    location.reload();
  }

  return (
    <Form onSubmit={() => send(enter)}>
      {failureNotice}
      <Button type="submit" busy={busy}>
        {t('enter')}
      </Button>
    </Form>
  );
}

export function LeaveButton(): ReactNode {
  const t = useTranslations('operator.actions');
  const { busy, failurePopup, send } = useSubmission();

  async function leave(): Promise<void> {
    await callApi('POST', '/api/console/leave').catch(unlessGone);
    // A full page load, which clears the router's cache.
    location.assign(paths.home);
  }

  return (
    <>
      <Button variant="quiet" small busy={busy} onClick={() => void send(leave)}>
        {t('leave')}
      </Button>
      {failurePopup}
    </>
  );
}
