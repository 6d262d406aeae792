import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatMoney } from '@/lib/shared/money';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { ConfirmDialog, Dialog } from '@/lib/ui/dialog';
import { FailureNotice } from '@/lib/ui/failure';
import { useSubmission } from '@/lib/ui/use-submission';
import { isOpen } from '../rules/record';
import type { Interest } from '../schema';
import styles from './dialogs.module.css';

export interface Question {
  ask: 'reserved' | 'sold' | 'release';
  people: Interest[];
}

interface ChoiceDialogProps extends Question {
  advertId: string;
  onDone: () => void;
  onClose: () => void;
}

/** Asks an owner "for whom?", or whether they mean to end the deal that holds their advert. */
export function ChoiceDialog({
  advertId,
  ask,
  people,
  onDone,
  onClose,
}: ChoiceDialogProps): ReactNode {
  const t = useTranslations('deals.owner');
  const common = useTranslations('common');
  const locale = useLocale();
  const { busy, failure, setFailure, send } = useSubmission();
  const params = { id: advertId };
  const holder = people.find(({ deal }) => deal?.state === 'agreed');
  const notice = <FailureNotice failure={failure} onClose={() => setFailure(null)} />;

  if (ask === 'release') {
    const release = (): Promise<void> =>
      callApi('PATCH', '/api/adverts/{id}/toggle-reserved', {
        params,
        body: { reserved: false },
      }).then(onDone);
    return (
      <ConfirmDialog
        title={t('release')}
        text={t('endsDeal', { name: holder?.username ?? '' })}
        busy={busy}
        onConfirm={() => void send(release)}
        onClose={onClose}
      >
        {notice}
      </ConfirmDialog>
    );
  }

  function choose(username?: string): void {
    const body = { mark: ask === 'sold' ? 'sold' : 'reserved', with: username } as const;
    void send(() =>
      callApi('POST', '/api/deals/advert/{id}/choice', { params, body }).then(onDone),
    );
  }

  function standingOf({ deal }: Interest): string {
    if (!deal || !isOpen(deal)) return t('noOffer');
    const price = formatMoney(deal.priceCents, locale);
    return t('standing', { state: deal.state, price, count: deal.adverts.length });
  }

  const choosable = people.filter(({ deal }) => ask === 'sold' || deal?.state !== 'waiting');
  return (
    <Dialog title={t(ask)} onClose={onClose}>
      <p>{t(`${ask}Note`)}</p>
      <ul className={styles.people}>
        {[...(holder ? [holder] : []), ...choosable.filter((person) => person !== holder)].map(
          (person) => (
            <li key={person.username}>
              <Button
                variant={person === holder ? 'primary' : 'secondary'}
                disabled={busy}
                onClick={() => choose(person.username)}
              >
                {person.username} <small>{standingOf(person)}</small>
              </Button>
            </li>
          ),
        )}
        <li>
          <Button variant="secondary" disabled={busy} onClick={() => choose()}>
            {t('someoneElse')}
          </Button>
        </li>
      </ul>
      {notice}
      <Button variant="quiet" onClick={onClose}>
        {common('cancel')}
      </Button>
    </Dialog>
  );
}
