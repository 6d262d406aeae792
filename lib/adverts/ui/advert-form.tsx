'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { PhotoPicker, type PhotoPickerHandle } from '@/lib/photos/ui/photo-picker';
import type { CallAt, RequestOf } from '@/lib/shared/calls';
import { fieldsOf } from '@/lib/shared/parse';
import { paths } from '@/lib/shared/paths';
import { ADVERT_TYPES, TAGS } from '@/lib/shared/vocabulary';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Choices } from '@/lib/ui/choices';
import { FailureNotice } from '@/lib/ui/failure';
import { Field, TextArea } from '@/lib/ui/field';
import { Form } from '@/lib/ui/form';
import { Notice } from '@/lib/ui/notice';
import { useSubmission } from '@/lib/ui/use-submission';
import type { Advert } from '../schema';
import styles from './advert-form.module.css';
import { checkAdvert } from './check-advert';
import { fieldsOfForm, useDraft } from './draft';
import { DETAIL_FIELDS, MoreDetails } from './more-details';

type AdvertBody = RequestOf<CallAt<'POST', '/api/adverts'>>['body'];

const FIELDS = ['name', 'description', 'price', 'type', 'tags', 'photoIds', ...DETAIL_FIELDS];
const SUCCESS_MS = 900;

async function update({ _id }: Advert, body: AdvertBody): Promise<Advert> {
  return (await callApi('PUT', '/api/adverts/{id}', { params: { id: _id }, body })).results;
}

/** Creates an advert, or updates the one given. */
export function AdvertForm({ advert, draftKey }: { advert?: Advert; draftKey: string }): ReactNode {
  const t = useTranslations('adverts');
  const common = useTranslations('common');
  const locale = useLocale();
  const router = useRouter();
  const mode = advert ? 'update' : 'create';
  const draft = useDraft(draftKey, advert, locale);
  const { fields, photos, requestKey } = draft.initial;
  const { busy, errors, failure, setFailure, reject, send } = useSubmission(FIELDS);
  const picker = useRef<PhotoPickerHandle>(null);
  const sentKey = useRef<string>(undefined);
  const [saved, setSaved] = useState<Advert>();

  useEffect(() => {
    if (!saved) return;
    const timer = setTimeout(() => router.replace(paths.advert(saved)), advert ? 0 : SUCCESS_MS);
    return () => clearTimeout(timer);
  }, [saved, advert, router]);

  async function create(body: AdvertBody): Promise<Advert> {
    const isRetry = sentKey.current ?? draft.initial.wasSent;
    // A restored draft under another name is another thing, and must not replace the first.
    sentKey.current ??= `${requestKey}-${encodeURIComponent(body.name)}`;
    draft.save({ wasSent: true });
    const headers = { 'idempotency-key': sentKey.current };
    const created = await callApi('POST', '/api/adverts', { body, headers });
    // A retry is given the first try's advert, which lacks whatever was edited since.
    return isRetry ? update(created, body) : created;
  }

  async function submit(data: FormData): Promise<void> {
    const problems = checkAdvert(data, locale, mode);
    if (problems.length > 0) return reject(problems);
    await send(
      async () => {
        const photoIds = await picker.current?.settled();
        if (!photoIds) return;
        const body = { ...(fieldsOf(data) as AdvertBody), photoIds };
        setSaved(await (advert ? update(advert, body) : create(body)));
        draft.discard();
      },
      advert
        ? { code: 'Update Error', message: t('update.failed') }
        : { code: 'Create Error', message: t('create.failed'), leads: true },
    );
  }

  return (
    <Form
      key={String(draft.isRestored)}
      errors={errors}
      onSubmit={submit}
      onChange={({ currentTarget }) => saved ?? draft.save({ fields: fieldsOfForm(currentTarget) })}
    >
      <Field
        name="name"
        label={t('form.name')}
        defaultValue={fields.name?.[0]}
        error={errors.name}
        required
        autoComplete="off"
      />
      <TextArea
        name="description"
        label={t('form.description')}
        defaultValue={fields.description?.[0]}
        error={errors.description}
        required
        rows={5}
      />
      <div className={styles.deal}>
        <Field
          name="price"
          label={t('form.price')}
          defaultValue={fields.price?.[0]}
          error={errors.price}
          required
          inputMode="decimal"
          autoComplete="off"
        />
        <Choices
          type="radio"
          name="type"
          label={t('form.type')}
          defaultValues={fields.type}
          error={errors.type}
          options={ADVERT_TYPES.map((value) => ({ value, label: t(`form.${value}`) }))}
        />
      </div>
      <Choices
        type="checkbox"
        name="tags"
        className={styles.tags}
        label={t('facts.categories')}
        defaultValues={fields.tags}
        error={errors.tags}
        options={TAGS.map((value) => ({ value, label: common(`tags.${value}`) }))}
      />
      <PhotoPicker
        ref={picker}
        initial={photos}
        error={errors.photoIds}
        onChange={(uploaded) => draft.save({ photos: uploaded })}
      />
      <MoreDetails
        draft={draft.initial}
        errors={errors}
        onPlace={(place) => draft.save({ place })}
      />
      <FailureNotice failure={failure} onClose={() => setFailure(null)} />
      {saved && !advert && <Notice tone="success">{t('create.done')}</Notice>}
      <Button type="submit" busy={busy || !!saved}>
        {t(`${mode}.${busy || saved ? 'busy' : 'submit'}`)}
      </Button>
    </Form>
  );
}
