import { Schema, type mongo } from 'mongoose';
import type { Advert } from '@/lib/adverts/schema';
import { database, defineModel } from '@/lib/platform/database';
import type { Area, At, Need, Plan, Vote } from '../schema';

/** What an item remembers of its advert, to name, draw and replace it once that is no longer public. */
export interface Remembered extends Pick<Advert, 'name' | 'widthCm' | 'depthCm' | 'heightCm'> {
  placeId?: string;
}

export interface StoredItem extends Remembered {
  advertId: string;
  quantity: number;
  /** The words of the need that it answers, which outlast a change in the needs' order. */
  need?: string;
  /** One for each member at most, the latest last. */
  notes: { userId: string; text: string }[];
  votes: { userId: string; vote: Vote }[];
  /** Where each unit lies in the room. */
  places: (At | null)[];
  addedAt: Date;
  /** As the members last knew it, so that they are told once. */
  isGone: boolean;
}

export interface StoredPlan extends Area {
  _id: string;
  name: string;
  /** The owner, and then the others in the order in which they joined. */
  memberIds: string[];
  budgetCents?: number;
  room?: NonNullable<Plan['room']>;
  needs: Need[];
  items: StoredItem[];
  /** Of its link. Not hashed, since the owner can copy the link again. */
  token?: string;
  /** Those whom the owner removed while this link lasted, each as a hash that names nobody. */
  barred?: string[];
  requestKey?: string;
  updatedAt: Date;
}

export const Plans = defineModel(
  'plans',
  new Schema({ _id: String, memberIds: [String], token: String, requestKey: String })
    .index({ memberIds: 1, _id: -1 })
    .index({ 'items.advertId': 1 })
    .index({ token: 1 }, { unique: true, sparse: true })
    .index({ requestKey: 1 }, { unique: true, sparse: true }),
);

/** Through the driver: a plan is read and written whole, and needs no casting. */
export function plans(): mongo.Collection<StoredPlan> {
  return database().collection(Plans.collection.name, { ignoreUndefined: true });
}

export function remember({ name, widthCm, depthCm, heightCm, place }: Advert): Remembered {
  return { name, widthCm, depthCm, heightCm, placeId: place?.id };
}
