import { Types, type Model } from 'mongoose';

/** How many of a collection's documents each advert has. Those with none are left out. */
export async function countByAdvert<Stored extends { advertId: Types.ObjectId }>(
  model: Model<Stored>,
  advertIds: string[],
  filter: object = {},
): Promise<Map<string, number>> {
  const groups = await model.aggregate<{ _id: Types.ObjectId; count: number }>([
    { $match: { advertId: { $in: advertIds.map((id) => new Types.ObjectId(id)) }, ...filter } },
    { $group: { _id: '$advertId', count: { $sum: 1 } } },
  ]);
  return new Map(groups.map(({ _id, count }) => [_id.toString(), count]));
}
