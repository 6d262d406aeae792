import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { usualRadiusKm } from '@/lib/shared/measures';
import { fromCents, readPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { ActionDialog } from '@/lib/ui/action-dialog';
import { callApi, unlessGone } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Field } from '@/lib/ui/field';
import { textOf } from '@/lib/ui/form-data';
import { FormDialog } from '@/lib/ui/form-dialog';
import { useSubmission } from '@/lib/ui/use-submission';
import { MAX_PLAN_NAME } from '../limits';
import type { Need } from '../schema';
import styles from './forms.module.css';
import { NeedsField } from './needs-field';
import { needLabel } from './pieces';
import { TermsFields } from './terms-fields';
import type { LivePlan } from './use-plan';

interface EditDialogProps {
  live: LivePlan;
  isOwner: boolean;
  onClose: () => void;
}

async function read(needs: string): Promise<Need[]> {
  return needs.trim() ? (await callApi('GET', '/api/plans/needs', { query: { needs } })).needs : [];
}

/** Sends only the fields that were changed, so that another member's edit of the rest stands. */
export function EditDialog({ live, isOwner, onClose }: EditDialogProps): ReactNode {
  const t = useTranslations('planning');
  const locale = useLocale();
  const router = useRouter();
  const submission = useSubmission(['name', 'needs', 'near', 'budget', 'radiusKm']);
  const [opened] = useState(live.plan);
  const [isDeleting, setDeleting] = useState(false);
  const params = { id: opened._id };
  const listed = opened.needs.map(needLabel).join(', ');
  const place = opened.near ? { id: opened.near, name: opened.nearName ?? '' } : null;

  async function save(data: FormData, budget: number | null): Promise<void> {
    const ifChanged = <Value,>(value: Value, before: Value): Value | undefined =>
      value === before ? undefined : value;
    const list = textOf(data, 'needs');
    const typed = list === listed ? undefined : await read(list);
    const near = ifChanged(textOf(data, 'near') || null, opened.near);
    const radiusKm = Number(textOf(data, 'radiusKm'));
    const body = {
      name: ifChanged(textOf(data, 'name'), opened.name),
      needs: typed,
      needsBefore: typed && opened.needs,
      budget: ifChanged(budget, opened.budget),
      near,
      radiusKm: near ? radiusKm : ifChanged(radiusKm, opened.radiusKm ?? usualRadiusKm()),
      delivered: ifChanged(data.has('delivered'), opened.delivered),
    };
    await live.change(() => callApi('PATCH', '/api/plans/{id}', { params, body }));
    onClose();
  }

  function submit(data: FormData): Promise<void> | void {
    const typed = textOf(data, 'budget').trim();
    const budget = typed ? readPrice(typed, locale) : undefined;
    if (budget && 'problem' in budget)
      return submission.reject([{ field: 'budget', key: budget.problem }]);
    return submission.send(() => save(data, budget ? fromCents(budget.cents) : null));
  }

  async function remove(): Promise<void> {
    await callApi('DELETE', '/api/plans/{id}', { params }).catch(unlessGone);
    router.push(paths.plans);
  }

  if (isDeleting) {
    return (
      <ActionDialog
        title={t('edit.deleteTitle')}
        text={t('edit.deleteText', { others: live.plan.members.length - 1 })}
        confirmLabel={t('edit.delete')}
        danger
        onConfirm={remove}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={t('edit.title')}
      submitLabel={t('save')}
      submission={submission}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field
        name="name"
        label={t('edit.name')}
        maxLength={MAX_PLAN_NAME}
        defaultValue={opened.name}
        error={submission.errors.name}
      />
      <NeedsField defaultValue={listed} error={submission.errors.needs} />
      <TermsFields terms={{ ...opened, place }} submission={submission} />
      {isOwner && (
        <Button variant="quiet" small className={styles.delete} onClick={() => setDeleting(true)}>
          {t('edit.delete')}
        </Button>
      )}
    </FormDialog>
  );
}
