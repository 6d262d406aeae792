import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { MessageKey } from '@/lib/shared/messages';
import type { Kind, NoticeKind } from '../schema';

/** The privacy page names this figure. */
export const KEPT_MS = 60 * 24 * 60 * 60_000;

/** A sentence that is put into words when it is read, in the language of that moment. */
export interface Sentence {
  /** Stored, so renaming it in the catalogue needs a migration. It may use `{actor}`. */
  key: MessageKey;
  values?: Record<string, string | number>;
  /** Values in cents, which are written as prices. */
  prices?: Record<string, number>;
}

export interface StoredNotification {
  /** From `orderedId`, so it is also the order of arrival. */
  _id: Types.ObjectId;
  userId: Types.ObjectId;
  /** A member has one notification on each subject: the latest. */
  subject: string;
  kind: Kind;
  sentence: Sentence;
  path: string;
  actorId?: Types.ObjectId;
  despiteBlock?: true;
  advertId?: Types.ObjectId;
  dealId?: string;
  unseen?: true;
  /** When it may be pushed, and mailed. Each is removed once it has been, or never will be. */
  pushDueAt?: Date;
  mailDueAt?: Date;
  /** A push has told of it, or of the run of alerts that it belongs to. */
  pushed?: true;
  createdAt: Date;
}

export const BY_MEMBER = { userId: 1, _id: -1 } as const;

export const Notifications = defineModel(
  'notifications',
  new Schema<StoredNotification>({
    userId: { type: Schema.Types.ObjectId, required: true },
    subject: String,
    kind: String,
    sentence: Schema.Types.Mixed,
    path: String,
    actorId: { type: Schema.Types.ObjectId, index: { sparse: true } },
    despiteBlock: Boolean,
    advertId: Schema.Types.ObjectId,
    dealId: String,
    unseen: Boolean,
    pushDueAt: { type: Date, index: { sparse: true } },
    mailDueAt: { type: Date, index: { sparse: true } },
    pushed: Boolean,
    createdAt: { type: Date, expires: KEPT_MS / 1000 },
  })
    .index(BY_MEMBER)
    .index({ subject: 1, userId: 1 }, { unique: true }),
);

/** When a member was last sent each kind of digest. */
export const Digests = defineModel(
  'digests',
  new Schema<{ userId: Types.ObjectId; kind: NoticeKind; sentAt: Date }>({
    userId: Schema.Types.ObjectId,
    kind: String,
    sentAt: { type: Date, expires: '1d' },
  }).index({ userId: 1, kind: 1 }, { unique: true, sparse: true }),
);
