'use client';

import { FileSpreadsheet, Images } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { Form } from '@/lib/ui/form';
import { textOf } from '@/lib/ui/form-data';
import { upload } from '@/lib/ui/upload';
import { useSubmission } from '@/lib/ui/use-submission';
import type { ImportSummary } from '../schema';
import { MAX_PHOTOS_BYTES, MAX_SHEET_BYTES } from '../terms';
import { Defaults } from './defaults';
import { FileBox } from './file-box';
import styles from './forms.module.css';

const SHEET = /\.(csv|tsv|txt|xlsx?|ods|numbers)$/i;

export function UploadForm({ place }: { place?: ImportSummary['place'] }): ReactNode {
  const t = useTranslations('imports.upload');
  const router = useRouter();
  const { busy, errors, failureNotice, reject, mend, send } = useSubmission([
    'file',
    'photos',
    'placeId',
  ]);
  const [file, setFile] = useState<File>();
  const [photos, setPhotos] = useState<File[]>([]);
  const [sent, setSent] = useState(0);
  const [isOpening, open] = useTransition();

  function addPhotos(added: File[]): void {
    setPhotos([...photos.filter(({ name }) => !added.some((one) => one.name === name)), ...added]);
    mend('photos');
  }

  function chooseSheet(sheet: File | undefined): void {
    setFile(sheet ?? file);
    mend('file');
  }

  async function submit(data: FormData): Promise<void> {
    if (!file) return reject([{ field: 'file', key: 'imports.upload.sheetMissing' }]);
    if (file.size > MAX_SHEET_BYTES)
      return reject([{ field: 'file', key: 'imports.upload.sheetTooLarge' }]);
    if (photos.reduce((sum, { size }) => sum + size, 0) > MAX_PHOTOS_BYTES) {
      return reject([{ field: 'photos', key: 'imports.upload.photosTooLarge' }]);
    }
    const body = { file, photos, tags: textOf(data, 'tags'), placeId: textOf(data, 'placeId') };
    await send(async () => {
      setSent(0);
      const { _id } = await upload('/api/imports', {
        query: { rows: false },
        body,
        onProgress: setSent,
      });
      open(() => router.push(paths.import(_id)));
    });
  }

  return (
    <Form
      errors={errors}
      onSubmit={submit}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const dropped = [...event.dataTransfer.files];
        chooseSheet(dropped.find(({ name }) => SHEET.test(name)));
        addPhotos(dropped.filter(({ name }) => !SHEET.test(name)));
      }}
    >
      <div className={styles.pair}>
        <FileBox
          name="file"
          accept=".csv,.tsv,.txt,.xlsx"
          icon={<FileSpreadsheet size={28} />}
          label={t('sheet')}
          hint={t('sheetHint')}
          error={errors.file}
          chosen={file?.name}
          clearLabel={t('clearSheet')}
          onFiles={([sheet]) => chooseSheet(sheet)}
          onClear={() => setFile(undefined)}
        />
        <FileBox
          name="photos"
          accept=".zip,.heic,.heif,image/*"
          multiple
          icon={<Images size={28} />}
          label={t('photos')}
          hint={t('photosHint')}
          error={errors.photos}
          chosen={photos.length > 1 ? t('files', { count: photos.length }) : photos[0]?.name}
          clearLabel={t('clearPhotos')}
          onFiles={addPhotos}
          onClear={() => setPhotos([])}
        />
      </div>
      <Defaults place={place} placeError={errors.placeId} />
      {failureNotice}
      {busy && sent < 1 && (
        <progress className={styles.progress} value={sent} aria-label={t('sending')} />
      )}
      <Button type="submit" busy={busy || isOpening}>
        {t(!busy && !isOpening ? 'submit' : sent < 1 ? 'sending' : 'reading')}
      </Button>
    </Form>
  );
}
