import * as z from 'zod';

export const savedSearch = z.object({
  _id: z.string(),
  query: z.string().meta({ description: "A list's query string, such as name=lamp&priceMax=50" }),
});
export type SavedSearch = z.output<typeof savedSearch>;
