import { useTranslations } from 'next-intl';
import { useDescribeFailure } from '@/lib/ui/failure';
import type { Entry } from './photo-list';

/** A sentence for each photo that failed. */
export function useUploadProblems(entries: Entry[]): string[] {
  const t = useTranslations();
  const describe = useDescribeFailure();
  return entries.flatMap((entry, index) => {
    if (entry.state !== 'failed') return [];
    const { error, file } = entry;
    const reason =
      error.status === 413 ? t('common.errors.imageTooLarge') : describe(error).message;
    return [t('photos.picker.failed', { position: index + 1, name: file?.name ?? '', reason })];
  });
}
