import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useConsequences } from '@/lib/ui/consequences';
import { ConfirmDialog } from '@/lib/ui/dialog';
import { useSubmission } from '@/lib/ui/use-submission';

interface BulkConfirmProps {
  action: 'sell' | 'delete';
  advertIds: string[];
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

export function BulkConfirm({
  action,
  advertIds,
  onConfirm,
  onClose,
}: BulkConfirmProps): ReactNode {
  const t = useTranslations('desk.bulk');
  const { busy, failureNotice, send } = useSubmission();
  const { notice, guard } = useConsequences({ action, advertIds });
  return (
    <ConfirmDialog
      title={t(action)}
      text={t(`${action}Text`, { count: advertIds.length })}
      danger={action === 'delete'}
      busy={busy}
      onConfirm={() => void send(guard(onConfirm))}
      onClose={onClose}
    >
      {notice}
      {failureNotice}
    </ConfirmDialog>
  );
}
