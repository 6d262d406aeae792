import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextArea } from '@/lib/ui/field';
import { textOf } from '@/lib/ui/form-data';
import { useSubmission } from '@/lib/ui/use-submission';
import { FormDialog } from './form-dialog';

interface AddressDialogProps {
  address: string | null;
  name: string;
  onSend: (address: string) => Promise<unknown>;
  onClose: () => void;
}

export function AddressDialog({ address, name, onSend, onClose }: AddressDialogProps): ReactNode {
  const t = useTranslations('deals.forms.address');
  const submission = useSubmission(['address']);
  return (
    <FormDialog
      title={t('title')}
      submitLabel={t('send')}
      submission={submission}
      onSubmit={(data) => submission.send(() => onSend(textOf(data, 'address')))}
      onClose={onClose}
    >
      <TextArea
        name="address"
        label={t('label')}
        hint={t('hint', { name })}
        rows={3}
        autoComplete="street-address"
        defaultValue={address ?? ''}
        error={submission.errors.address}
      />
    </FormDialog>
  );
}
