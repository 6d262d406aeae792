'use client';

import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useSubmission } from '@/lib/ui/use-submission';

/** For a newcomer who has registered, and has yet to confirm their address. */
export function AcceptInvitation({
  invitation,
  label,
}: {
  invitation: string;
  label: string;
}): ReactNode {
  const { busy, failureNotice, send } = useSubmission();

  async function accept(): Promise<void> {
    await callApi('POST', '/api/users/me/invitation', { body: { invitation } });
    // A whole new page, since the header changes too.
    location.assign(paths.home);
  }

  return (
    <>
      <Button busy={busy} onClick={() => void send(accept)}>
        {label}
      </Button>
      {failureNotice}
    </>
  );
}
