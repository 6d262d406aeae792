import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import styles from './room.module.css';
import type { ConnectionState } from './use-connection';

interface ConnectionNoticeProps {
  state: ConnectionState;
  onRetry: () => void;
}

export function ConnectionNotice({ state, onRetry }: ConnectionNoticeProps): ReactNode {
  const t = useTranslations();
  return (
    <div role="status">
      {state !== 'connecting' && state !== 'live' && (
        <div className={styles.connection}>
          <p>
            {t(`chat.connection.${state}`)}{' '}
            {state === 'loggedOut' && (
              <a href={paths.login} target="_blank">
                {t('common.logInInNewTab')}
              </a>
            )}
          </p>
          {state === 'lost' && (
            <Button variant="secondary" small onClick={onRetry}>
              {t('chat.connection.retry')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
