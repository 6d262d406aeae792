import { Schema } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import { KEPT_SECONDS } from './model';

/** Tells the member who stays why a chat has gone. It holds nothing of the one who left. */
interface ErasedChat {
  /** A hash of the chat's id, so that it leads back to nothing. */
  _id: string;
  userId: string;
  /** Whether the chat was in their list. */
  wasListed: boolean;
  erasedAt: Date;
}

export const ErasedChats = defineModel(
  'erasedchats',
  new Schema<ErasedChat>({
    _id: String,
    userId: { type: String, index: true },
    wasListed: Boolean,
    erasedAt: { type: Date, required: true, expires: KEPT_SECONDS },
  }),
);
