import { Schema } from 'mongoose';
import { defineModel } from '../database';
import type { FailureKind, MailFailure } from './failures';

/** How long a mail is kept if it cannot be sent. The privacy page names this figure. */
export const MAIL_LIFE_MS = 3 * 24 * 60 * 60 * 1000;

export interface Letter {
  to: string;
  subject: string;
  text: string;
  html: string;
  replyTo?: string;
  oneClickUrl?: string;
  /** Fixed when queued, so that a mail sent again after a crash is recognised as the same. */
  messageId: string;
}

export interface StoredMail {
  _id: string;
  userId?: string;
  /** Removed once sent or given up, as it may hold a token. */
  letter?: Letter;
  attempts: number;
  /** Missing on mail that version 1.0 queued. */
  queuedAt?: Date;
  /** When a process may next claim it. A claim pushes this ahead, and settling removes it. */
  dueAt?: Date;
  expiresAt: Date;
  settledAt?: Date;
  /** Why its latest attempt failed, if one has. */
  failure?: MailFailure & { kind: FailureKind; at: Date };
}

/** A mail that a process is sending, which therefore still has its letter. */
export type ClaimedMail = StoredMail & { letter: Letter };

export const Outbox = defineModel(
  'outbox',
  new Schema<StoredMail>({
    _id: String,
    userId: { type: String, index: { sparse: true } },
    letter: Schema.Types.Mixed,
    attempts: Number,
    queuedAt: Date,
    dueAt: { type: Date, index: { sparse: true } },
    expiresAt: Date,
    settledAt: { type: Date, expires: '30d' },
    failure: Schema.Types.Mixed,
  }).index({ 'failure.at': -1 }, { sparse: true }),
);
