import * as z from 'zod';
import { MAX_PHOTOS } from '@/lib/photos/photo';
import * as field from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import { MAX_PRICE_CENTS } from '@/lib/shared/money';
import { ADVERT_TYPES, CONDITIONS, TAGS } from '@/lib/shared/vocabulary';

/** What a member sends to create or update an advert. `price` comes out in cents. */
export const advertInput = z.object({
  name: field.text(100, {
    required: 'adverts.errors.nameRequired',
    tooLong: 'adverts.errors.nameTooLong',
  }),
  description: field.text(2000, {
    required: 'adverts.errors.descriptionRequired',
    tooLong: 'adverts.errors.descriptionTooLong',
  }),
  price: field
    .priceInCents(MAX_PRICE_CENTS)
    .refine((cents) => cents > 0, says('common.errors.priceInvalid')),
  type: field.advertType,
  tags: field
    .repeated(field.tag)
    .refine((tags) => tags.length > 0, says('adverts.errors.tagRequired'))
    .nonoptional(),
  // Clients with no new picture send the old one's address, or an empty file.
  image: z
    .preprocess(
      (sent) => (typeof sent === 'string' || !sent || (sent as File).size === 0 ? undefined : sent),
      z.file(says('adverts.errors.oneImage')).optional(),
    )
    .optional(),
  photoIds: field
    .repeated(field.objectId)
    .refine((ids) => ids.length <= MAX_PHOTOS, says('adverts.errors.tooManyPhotos'))
    .optional(),
  condition: field.clearable(field.condition),
  widthCm: field.clearable(field.centimetres),
  depthCm: field.clearable(field.centimetres),
  heightCm: field.clearable(field.centimetres),
  comesApart: field.clearable(field.flag),
  placeId: field.clearable(z.string()),
});
export type AdvertInput = z.output<typeof advertInput>;

export const advert = z.object({
  _id: z.string(),
  name: z.string(),
  description: z.string(),
  price: z.number().meta({ description: 'In euros' }),
  type: z.enum(ADVERT_TYPES),
  tags: z.array(z.enum(TAGS)),
  image: z.string().nullable(),
  images: z.array(z.object({ _id: z.string(), url: z.string(), width: z.int(), height: z.int() })),
  owner: z.string().meta({ description: "The owner's current username" }),
  ownerId: z.string(),
  reserved: z.boolean(),
  sold: z.boolean(),
  condition: z.enum(CONDITIONS).optional(),
  widthCm: z.number().optional(),
  depthCm: z.number().optional(),
  heightCm: z.number().optional(),
  comesApart: z.boolean().optional(),
  place: z.object({ id: z.string(), name: z.string() }).optional(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type Advert = z.output<typeof advert>;

export type AdvertFlag = 'sold' | 'reserved';
