import * as z from 'zod';

export const messageAnswer = z.object({ message: z.string() });

export function pagedAnswer<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ results: z.ZodArray<Item>; totalPages: z.ZodInt; totalIsExact: z.ZodBoolean }> {
  return z.object({ results: z.array(item), totalPages: z.int(), totalIsExact: z.boolean() });
}
