import type { mongo } from 'mongoose';

/** The first entry of a backup. */
export interface Header {
  /** The stored format of the documents that follow. */
  format: number;
  createdAt: Date;
  collections: { name: string; options: mongo.Document; indexes: mongo.Document[] }[];
}

/** After the header, each collection's name is followed by its documents. */
export type Entry =
  | { kind: 'header'; header: Header }
  | { kind: 'collection'; name: string }
  | { kind: 'document'; bson: Uint8Array };

export type OnProgress = (bytesDone: number) => void;
