import * as z from 'zod';
import { advertInput } from '@/lib/adverts/schema';
import { optional } from '@/lib/shared/fields';
import { CONDITIONS, TAGS } from '@/lib/shared/vocabulary';

const { name, description } = advertInput.shape;

export const wording = z.object({ name, description: optional(description) });
export type Wording = z.output<typeof wording>;

const priceGuide = z.object({
  low: z.number().meta({ description: 'The lower quartile, in euros' }),
  median: z.number(),
  high: z.number().meta({ description: 'The upper quartile' }),
  count: z.int(),
  basis: z.enum(['closed', 'asked']).meta({ description: 'What deals closed at, or adverts ask' }),
});
export type PriceGuide = z.output<typeof priceGuide>;

export const suggestions = z.object({
  tags: z.array(z.enum(TAGS)),
  condition: z.enum(CONDITIONS).optional(),
  widthCm: z.number().optional(),
  depthCm: z.number().optional(),
  heightCm: z.number().optional(),
  price: priceGuide.nullable(),
});
export type Suggestions = z.output<typeof suggestions>;
