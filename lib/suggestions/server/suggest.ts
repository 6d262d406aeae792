import { categoriesOf } from '../categories';
import { conditionIn } from '../condition';
import { measuresIn } from '../measures/read';
import type { Suggestions, Wording } from '../schema';
import { priceAdviceFor } from './price-guide';

export async function suggest(
  memberId: string,
  { name, description = '' }: Wording,
): Promise<Suggestions> {
  return {
    tags: categoriesOf(name),
    condition: conditionIn({ name, description }),
    ...measuresIn({ name, description }),
    ...(await priceAdviceFor(memberId, { name, description })),
  };
}
