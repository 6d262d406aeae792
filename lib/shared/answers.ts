import * as z from 'zod';

export const messageAnswer = z.object({ message: z.string() });

export function pagedAnswer(item: z.ZodType): z.ZodObject {
  return z.object({ results: z.array(item), totalPages: z.int(), totalIsExact: z.boolean() });
}
