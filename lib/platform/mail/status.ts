import { Schema } from 'mongoose';
import { defineModel } from '../database';
import { latestFailureOf } from '../tasks/backlog';
import type { FailureKind, MailFailure } from './failures';

export type NotedFailure = MailFailure & { kind: FailureKind; at: Date };

/** One document, for `rastro status`. It outlives the mail that failed. */
export const MailFailures = defineModel(
  'mailfailures',
  new Schema<{ _id: string; failure: NotedFailure }>({
    _id: String,
    failure: Schema.Types.Mixed,
  }).index({ 'failure.at': 1 }, { expires: '30d' }),
);

export async function noteFailure(failure: Omit<NotedFailure, 'at'>): Promise<void> {
  const noted = { failure: { ...failure, at: new Date(Date.now()) } };
  await MailFailures.updateOne({ _id: 'last' }, noted, { upsert: true, ignoreUndefined: true });
}

export async function lastMailFailure(): Promise<NotedFailure | undefined> {
  return (await MailFailures.findOne().lean())?.failure;
}

/** That of a mail which is still waiting. */
export async function openMailFailure(): Promise<NotedFailure | undefined> {
  const failure = await latestFailureOf('mail');
  return failure?.details && { ...(failure.details as NotedFailure), at: failure.at };
}
