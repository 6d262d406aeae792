import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useTransition } from 'react';
import { ApiError } from '@/lib/ui/api';
import { useSubmission, type Submission } from '@/lib/ui/use-submission';
import { useAnnounce } from './outcomes';

interface Action extends Omit<Submission, 'send'> {
  /** Runs `work`, says that it is `done`, and shows the page as it then is, or the one at `next`. Work that answers false has held back. */
  act: (work: () => Promise<unknown>, done: string, next?: string) => Promise<void>;
}

export function useAction(fields?: readonly string[]): Action {
  const t = useTranslations('operator.actions');
  const router = useRouter();
  const announce = useAnnounce();
  const { send, ...submission } = useSubmission(fields);
  const [isMoving, move] = useTransition();

  /** The server answers an ended login as it does an unknown address. */
  function explain(error: ApiError): never {
    throw error.status === 404 ? new ApiError(404, { localMessage: t('gone') }) : error;
  }

  return {
    ...submission,
    busy: submission.busy || isMoving,
    act: (work, done, next) =>
      send(async () => {
        if ((await work().catch(explain)) === false) return;
        announce(done);
        move(() => (next ? router.replace(next) : router.refresh()));
      }),
  };
}
