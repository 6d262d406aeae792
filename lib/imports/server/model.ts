import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import { DAY_MS } from '@/lib/shared/durations';
import type { ErrorKey } from '@/lib/shared/messages';
import type { Memory } from '../plan/known';
import type { Plan } from '../plan/plan-sheet';
import type { PlannedRow } from '../plan/row';
import type { ImportChoices, ImportSummary } from '../schema';

const id = { type: Schema.Types.ObjectId, required: true };
const { Mixed } = Schema.Types;

/** An import, its rows and its files go together, this long after the upload or the last work. */
export const KEPT_MS = 2 * DAY_MS;

/** What the member has said about a row of a preview. */
export interface Decision {
  isLeftOut?: boolean;
  /** The row's `replaces` when it was let in. */
  replaces?: string;
  /** Digests of the conflicts in which they took the sheet's side. */
  taken: string[];
}

export interface StoredImport {
  _id: Types.ObjectId;
  ownerId: Types.ObjectId;
  state: ImportSummary['state'];
  fileName: string;
  choices: ImportChoices;
  reading: Plan['reading'];
  /** By row, so that they outlast a plan in which the row is wrong or folded away. */
  decisions?: Record<number, Decision>;
  /** Its rows are those of this plan, so half of a newer one is never seen. */
  planId: Types.ObjectId;
  /** The member's `Revisions` count from before the plan was made. */
  revision?: number;
  /** Its first row has been taken up. */
  isUnderWay?: boolean;
  /** Who applied it for the owner. */
  helperId?: string;
  createdAt: Date;
  expiresAt: Date;
}

export const Imports = defineModel(
  'imports',
  new Schema<StoredImport>(
    {
      ownerId: { ...id, index: true },
      state: String,
      fileName: String,
      choices: Mixed,
      reading: Mixed,
      decisions: Mixed,
      planId: id,
      revision: Number,
      isUnderWay: Boolean,
      helperId: { type: String, index: { sparse: true } },
      createdAt: Date,
      expiresAt: { type: Date, index: true },
    },
    { minimize: false },
  ),
);

export interface StoredRow extends PlannedRow {
  _id: Types.ObjectId;
  ownerId: Types.ObjectId;
  planId: Types.ObjectId;
  importId: Types.ObjectId;
}

export const ImportRows = defineModel(
  'importrows',
  new Schema<StoredRow>(
    {
      ownerId: { ...id, index: true },
      importId: { ...id, index: true },
      planId: id,
      action: String,
      isPending: Boolean,
      hasConflict: Boolean,
      row: Number,
      ...{ advert: Mixed, errors: Mixed, notes: Mixed },
    },
    { suppressReservedKeysWarning: true },
  ).index({ planId: 1, isPending: 1, row: 1, action: 1 }),
);

/** An uploaded photo, or a part of the sheet, as it came. */
export interface StoredFile {
  _id: Types.ObjectId;
  ownerId: Types.ObjectId;
  importId: Types.ObjectId;
  /** With its folders. Missing on the sheet's parts. */
  name?: string;
  hash?: string;
  bytes?: Buffer;
  /** Why it is no photo. Its bytes are then not kept. */
  problem?: ErrorKey;
  createdAt: Date;
}

export const ImportFiles = defineModel(
  'importfiles',
  new Schema<StoredFile>({
    ownerId: { ...id, index: true },
    importId: id,
    name: String,
    hash: String,
    bytes: Buffer,
    problem: String,
    // For those of an upload that was cut off, which no import owns.
    createdAt: { type: Date, expires: '7d' },
  }).index({ importId: 1, name: 1, hash: 1, problem: 1 }),
);

/** What the next import must know of a row, under its advert's own id. */
export interface StoredOrigin extends Memory {
  _id: Types.ObjectId;
  ownerId: Types.ObjectId;
}

export const Origins = defineModel(
  'importorigins',
  new Schema<StoredOrigin>({ ownerId: { ...id, index: true }, laterPrices: Mixed }).index(
    { 'laterPrices.at': 1 },
    { sparse: true },
  ),
);

/** Counts, under a member's id, the commits of their imports. Each outdates their other previews. */
export const Revisions = defineModel(
  'importrevisions',
  new Schema<{ _id: Types.ObjectId; count: number }>({ count: Number }),
);
