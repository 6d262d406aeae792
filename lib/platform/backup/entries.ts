import type { mongo } from 'mongoose';

/** The first entry of a backup. */
export interface Header {
  /** The stored format of the documents that follow. */
  format: number;
  createdAt: Date;
  /** Where the site kept its automatic backups, and so notes whom it has erased since. */
  folder?: string;
  /** Members whom an earlier restore brought back, and no start had erased yet. */
  erased?: string[];
  collections: { name: string; options: mongo.Document; indexes: mongo.Document[] }[];
}

/** After the header, each collection's name is followed by its documents. */
export type Entry =
  | { kind: 'header'; header: Header }
  | { kind: 'collection'; name: string }
  | { kind: 'document'; bson: Uint8Array };

export type OnProgress = (bytesDone: number) => void;
