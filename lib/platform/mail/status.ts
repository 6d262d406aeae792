import { Schema } from 'mongoose';
import { defineModel } from '../database';
import { latestFailureOf } from '../tasks/backlog';
import type { FailureKind, MailFailure } from './failures';

export type NotedFailure = MailFailure & { kind: FailureKind; at: Date };

/** One document, for `rastro status`. It outlives the mail that failed. */
export const MailFailures = defineModel(
  'mailfailures',
  new Schema<{ _id: string; failure: NotedFailure; isOpen?: boolean }>({
    _id: String,
    failure: Schema.Types.Mixed,
    isOpen: Boolean,
  }).index({ 'failure.at': 1 }, { expires: '30d' }),
);

export async function noteFailure(failure: Omit<NotedFailure, 'at'>): Promise<void> {
  const noted = {
    failure: { ...failure, at: new Date(Date.now()) },
    isOpen: failure.kind === 'setup',
  };
  await MailFailures.updateOne({ _id: 'last' }, noted, { upsert: true, ignoreUndefined: true });
}

export async function noteSuccess(): Promise<void> {
  await MailFailures.updateOne({ _id: 'last', isOpen: true }, { isOpen: false });
}

export async function lastMailFailure(): Promise<NotedFailure | undefined> {
  return (await MailFailures.findOne().lean())?.failure;
}

/** That of a mail which still waits, or else a refusal that no mail has got past since. */
export async function openMailFailure(): Promise<NotedFailure | undefined> {
  const failure = await latestFailureOf('mail');
  if (failure?.details) return { ...(failure.details as NotedFailure), at: failure.at };
  return (await MailFailures.findOne({ isOpen: true }).lean())?.failure;
}
