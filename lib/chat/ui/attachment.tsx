import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { useDescribeFailure } from '@/lib/ui/failure';
import styles from './composer.module.css';
import { smallCopyOf, unsentPhoto } from './photo-address';
import type { Draft } from './use-draft';

/** The photo that will go with the next message. */
export function Attachment({ chatId, draft }: { chatId: string; draft: Draft }): ReactNode {
  const t = useTranslations();
  const describe = useDescribeFailure();
  const { photo, upload } = draft;
  if (!photo && !upload) return null;
  const failure = upload?.failure;
  return (
    <div className={styles.attachment}>
      {photo && (
        <img
          src={smallCopyOf(unsentPhoto(chatId, photo))}
          alt={t('chat.photo.yours')}
          width={48}
          height={48}
        />
      )}
      {failure ? (
        <p role="alert">
          {failure.status === 413 ? t('common.errors.imageTooLarge') : describe(failure).message}
        </p>
      ) : (
        <p role="status">
          {t(upload ? 'chat.photo.uploading' : 'chat.photo.ready')}
          {upload && <progress value={upload.progress} aria-hidden />}
        </p>
      )}
      {failure && ![400, 413].includes(failure.status) && (
        <Button variant="secondary" small onClick={() => draft.attach(upload.file)}>
          {t('common.retry')}
        </Button>
      )}
      <Button variant="quiet" small aria-label={t('chat.photo.remove')} onClick={draft.detach}>
        <X size={18} aria-hidden />
      </Button>
    </div>
  );
}
