import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { Dialog } from '@/lib/ui/dialog';
import { Form } from '@/lib/ui/form';
import { Actions } from '@/lib/ui/page';
import type { Submission } from '@/lib/ui/use-submission';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** For where "Cancel" could be taken for the step itself. */
  closeLabel?: string;
  submission: Submission;
  onSubmit: (data: FormData) => Promise<unknown> | void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, closeLabel, submission, onSubmit, onClose, children } = props;
  const t = useTranslations('common');
  const { busy, errors, failureNotice } = submission;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onSubmit} errors={errors}>
        {children}
        {failureNotice}
        <Actions>
          <Button variant="secondary" onClick={onClose}>
            {closeLabel ?? t('cancel')}
          </Button>
          <Button type="submit" busy={busy}>
            {submitLabel}
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
