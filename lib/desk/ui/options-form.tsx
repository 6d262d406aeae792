'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { ChosenPlace } from '@/lib/places/place';
import { PlaceField } from '@/lib/places/ui/place-field';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Choice } from '@/lib/ui/choices';
import { FailureNotice } from '@/lib/ui/failure';
import { Field } from '@/lib/ui/field';
import { Form } from '@/lib/ui/form';
import { textOf } from '@/lib/ui/form-data';
import { forgetFields, KeptFields } from '@/lib/ui/kept-fields';
import { Notice } from '@/lib/ui/notice';
import { Section } from '@/lib/ui/page';
import { useSubmission } from '@/lib/ui/use-submission';
import type { User } from '@/lib/users/schema';
import { dayInSpain } from '@/lib/users/sale';
import styles from './desk.module.css';

const SALE = { name: 'sale', fields: ['title', 'endsAt'] };

type OptionsFormProps = Pick<User, 'away' | 'trader' | 'sale'> & { place?: ChosenPlace };

export function OptionsForm({ away, trader, sale, place }: OptionsFormProps): ReactNode {
  const t = useTranslations('desk.options');
  const router = useRouter();
  const { busy, errors, failure, setFailure, mend, send } = useSubmission(['sale', 'placeId']);
  const [isSaved, setSaved] = useState(false);

  async function save(data: FormData): Promise<void> {
    const [title, endsAt] = [textOf(data, 'title').trim(), textOf(data, 'endsAt')];
    const body = {
      away: data.has('away'),
      trader: data.has('trader'),
      placeId: textOf(data, 'placeId'),
      sale: title || endsAt ? { title, endsAt } : null,
    };
    await callApi('PUT', '/api/users/me', { body });
    forgetFields(SALE.name);
    setSaved(true);
    router.refresh();
  }

  function onChange(): void {
    setSaved(false);
    mend('sale');
  }

  return (
    <Form errors={errors} onSubmit={(data) => send(() => save(data))} onChange={onChange}>
      <div>
        <Choice name="away" label={t('away')} defaultChecked={away} aria-describedby="away-hint" />
        <p id="away-hint" className={styles.hint}>
          {t('awayHint')}
        </p>
      </div>
      <div>
        <Choice
          name="trader"
          label={t('trader')}
          defaultChecked={trader}
          aria-describedby="trader-hint"
        />
        <p id="trader-hint" className={styles.hint}>
          {t('traderHint')}
        </p>
      </div>
      <PlaceField
        name="placeId"
        label={t('town')}
        hint={t('townHint')}
        defaultPlace={place}
        error={errors.placeId}
      />
      <Section title={t('sale')}>
        <p className={styles.hint}>{t('saleHint')}</p>
        <KeptFields {...SALE} />
        <Field
          name="title"
          label={t('saleTitle')}
          placeholder={t('saleExample')}
          defaultValue={sale?.title}
          autoComplete="off"
        />
        <Field
          name="endsAt"
          type="date"
          label={t('lastDay')}
          defaultValue={sale ? dayInSpain(new Date(sale.endsAt)) : ''}
          error={errors.sale}
        />
      </Section>
      <FailureNotice failure={failure} onClose={() => setFailure(null)} />
      {isSaved && <Notice tone="success">{t('saved')}</Notice>}
      <Button type="submit" busy={busy}>
        {t('save')}
      </Button>
    </Form>
  );
}
