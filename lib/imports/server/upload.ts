import * as z from 'zod';
import type { SpooledFile } from '@/lib/platform/spooled-file';
import { Refusal } from '@/lib/shared/errors';
import { repeated } from '@/lib/shared/fields';
import { says, type ErrorKey } from '@/lib/shared/messages';
import { importChoices } from '../schema';
import { MAX_PHOTOS_BYTES, MAX_SHEET_BYTES } from '../terms';

/** With room for the names of thousands of files. */
export const UPLOAD_LIMIT = {
  maxBytes: MAX_SHEET_BYTES + MAX_PHOTOS_BYTES + 2 ** 20,
  tooLarge: (): Refusal => new Refusal('BODY_TOO_LARGE', 'imports.errors.photosTooLarge'),
};

function spooledFile(key: ErrorKey): z.ZodType<SpooledFile> {
  const isFile = (sent: unknown): boolean =>
    typeof (sent as SpooledFile | null)?.stream === 'function';
  return z.custom<SpooledFile>(isFile, says(key));
}

/** The body of `previewImportCall`, as it is once its files are on disk. */
export const spooledUpload = importChoices.extend({
  file: spooledFile('imports.errors.fileRequired'),
  photos: repeated(spooledFile('imports.errors.photosInvalid')).optional(),
});
