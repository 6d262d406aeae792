'use client';

import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button, ButtonLink } from '@/lib/ui/button';
import { Choice, Choices } from '@/lib/ui/choices';
import { describedBy, Field, FieldNotes, TextArea } from '@/lib/ui/field';
import { Form } from '@/lib/ui/form';
import { textOf } from '@/lib/ui/form-data';
import { forgetFields, KeptFields } from '@/lib/ui/kept-fields';
import { Link } from '@/lib/ui/link';
import { Notice } from '@/lib/ui/notice';
import { Actions } from '@/lib/ui/page';
import { useSubmission } from '@/lib/ui/use-submission';
import { REPORT_REASONS } from '../report';
import type { ReportInput, ReportSubject } from '../schema';
import styles from './report-form.module.css';

const KEPT = ['reason', 'details', 'name', 'email'];
const FIELDS = [...KEPT, 'goodFaith'];

interface Receipt {
  reference: string;
  email: string;
}

interface ReportFormProps {
  subject: ReportSubject;
  subjectPath: string;
  /** The reader's own, when they are logged in. */
  email?: string;
}

/** It replaces the form, so it takes the focus that the form's button had. */
function Sent({ receipt, subjectPath }: { receipt: Receipt; subjectPath: string }): ReactNode {
  const t = useTranslations('safety.reportForm');
  return (
    <>
      <div tabIndex={-1} ref={(element) => element?.focus()}>
        <Notice tone="success">
          <strong>{t('sentTitle')}</strong>
          <p>{t('sent', { email: receipt.email })}</p>
          <p>{t('reference', { reference: receipt.reference })}</p>
        </Notice>
      </div>
      <Actions>
        <ButtonLink href={subjectPath} variant="secondary">
          {t('back')}
        </ButtonLink>
      </Actions>
    </>
  );
}

export function ReportForm({ subject, subjectPath, email }: ReportFormProps): ReactNode {
  const t = useTranslations('safety.reportForm');
  const reasons = useTranslations('safety.reasons');
  const { busy, errors, failureNotice, send } = useSubmission(FIELDS);
  const [receipt, setReceipt] = useState<Receipt>();
  const statementId = useId();
  const keptAs = `report ${JSON.stringify(subject)}`;

  async function file(data: FormData): Promise<void> {
    const body = {
      ...subject,
      reason: textOf(data, 'reason') as ReportInput['reason'],
      details: textOf(data, 'details'),
      name: textOf(data, 'name'),
      email: textOf(data, 'email'),
      goodFaith: data.has('goodFaith'),
    };
    const { _id } = await callApi('POST', '/api/reports', { body });
    forgetFields(keptAs);
    setReceipt({ reference: _id, email: body.email });
  }

  if (receipt) return <Sent receipt={receipt} subjectPath={subjectPath} />;
  return (
    <Form errors={errors} onSubmit={(data) => send(() => file(data))}>
      <KeptFields name={keptAs} fields={KEPT} />
      <Choices
        type="radio"
        name="reason"
        className={styles.reasons}
        label={t('reason')}
        error={errors.reason}
        options={REPORT_REASONS.map((value) => ({ value, label: reasons(value) }))}
      />
      <TextArea
        name="details"
        rows={5}
        required
        label={t('details')}
        hint={subject.username ? `${t('detailsHint')} ${t('chatHint')}` : t('detailsHint')}
        error={errors.details}
      />
      <Field name="name" autoComplete="name" required label={t('name')} error={errors.name} />
      <Field
        name="email"
        type="email"
        autoComplete="email"
        required
        defaultValue={email}
        label={t('email')}
        hint={t.rich('emailHint', {
          privacy: (words) => (
            <Link href={`${paths.privacy}#moderation`} target="_blank">
              {words}
            </Link>
          ),
        })}
        error={errors.email}
      />
      <div>
        <Choice
          name="goodFaith"
          value="true"
          required
          label={t('goodFaith')}
          aria-invalid={errors.goodFaith ? true : undefined}
          aria-describedby={describedBy(statementId, { error: errors.goodFaith })}
        />
        <FieldNotes id={statementId} error={errors.goodFaith} />
      </div>
      {failureNotice}
      <Button type="submit" busy={busy}>
        {t('send')}
      </Button>
    </Form>
  );
}
