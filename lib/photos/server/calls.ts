import * as z from 'zod';
import type { Call } from '@/lib/shared/calls';
import { says } from '@/lib/shared/messages';
import type * as calls from './calls';

declare module '@/lib/shared/calls' {
  interface CallModules {
    photos: typeof calls;
  }
}

export const uploadPhotoCall = {
  method: 'POST',
  path: '/api/photos',
  summary:
    'Upload a photo, to be named in an advert’s photoIds or a message’s photoId within a day',
  access: 'member',
  upload: true,
  body: z.object({ image: z.file(says('photos.errors.required')) }),
  status: 201,
  answer: z.object({ _id: z.string(), url: z.url(), width: z.int(), height: z.int() }),
} satisfies Call;
