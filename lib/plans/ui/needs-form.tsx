'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode } from 'react';
import { fromCents, readPrice } from '@/lib/shared/money';
import { paths, withQuery } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Form } from '@/lib/ui/form';
import { textOf } from '@/lib/ui/form-data';
import { useSubmission } from '@/lib/ui/use-submission';
import { STARTING_LISTS } from '../starting-lists';
import styles from './forms.module.css';
import { NeedsField } from './needs-field';
import { TermsFields, type Terms } from './terms-fields';

/** Puts what someone needs in the address, whose page shows the proposals. */
export function NeedsForm({ needs, terms }: { needs: string; terms: Terms }): ReactNode {
  const t = useTranslations('planning');
  const locale = useLocale();
  const router = useRouter();
  const submission = useSubmission(['needs', 'near', 'budget']);
  const [text, setText] = useState(needs);
  const [isLeaving, leave] = useTransition();

  function toggle(list: string): void {
    const changed = text.includes(list) ? text.replace(list, '') : `${text}\n${list}`;
    setText(changed.replace(/\n+/g, '\n').trim());
    submission.mend('needs');
  }

  async function ask(data: FormData): Promise<void> {
    const [near, typed] = [textOf(data, 'near'), textOf(data, 'budget').trim()];
    const budget = typed
      ? readPrice(typed, locale)
      : ({ problem: 'planning.errors.budgetRequired' } as const);
    if (!text.trim() || !near || 'problem' in budget) {
      return submission.reject([
        ...(text.trim() ? [] : [{ field: 'needs', key: 'planning.errors.needsRequired' } as const]),
        ...(near ? [] : [{ field: 'near', key: 'planning.errors.townRequired' } as const]),
        ...('problem' in budget ? [{ field: 'budget', key: budget.problem }] : []),
      ]);
    }
    const query = new URLSearchParams({
      needs: text,
      budget: String(fromCents(budget.cents)),
      near,
      radiusKm: textOf(data, 'radiusKm'),
      ...(data.has('delivered') && { delivered: 'true' }),
    });
    await submission.send(async () => {
      // Only to have a list that cannot be read refused here, beside its field.
      await callApi('GET', '/api/plans/needs', { query: { needs: text } });
      leave(() => router.push(withQuery(paths.newPlan, query)));
    });
  }

  return (
    <Form onSubmit={ask} errors={submission.errors}>
      <div role="group" aria-label={t('form.lists')} className="cluster">
        {STARTING_LISTS.map((name) => {
          const list = t(`lists.${name}.needs`);
          return (
            <Button
              key={name}
              variant="secondary"
              small
              className={styles.list}
              aria-pressed={text.includes(list)}
              onClick={() => toggle(list)}
            >
              {t(`lists.${name}.name`)}
            </Button>
          );
        })}
      </div>
      <NeedsField
        value={text}
        onChange={({ target }) => setText(target.value)}
        error={submission.errors.needs}
      />
      <TermsFields terms={terms} submission={submission} />
      {submission.failureNotice}
      <Button type="submit" busy={submission.busy || isLeaving}>
        {t('form.submit')}
      </Button>
    </Form>
  );
}
