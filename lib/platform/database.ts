import os from 'node:os';
import mongoose, { type ClientSession, type Model, type Schema } from 'mongoose';

// Short enough that people see a 503 within five seconds when the database is away.
const PATIENCE_MS = 3000;

mongoose.set({ autoIndex: false, autoCreate: false, bufferCommands: false });

export async function connectDatabase(uri: string, dbName?: string): Promise<void> {
  await mongoose.connect(uri, {
    dbName,
    serverSelectionTimeoutMS: PATIENCE_MS,
    connectTimeoutMS: PATIENCE_MS,
    heartbeatFrequencyMS: 2000,
    writeConcern: { w: 'majority' },
    // The driver would load this with a dynamic import, which Jest refuses.
    runtimeAdapters: { os },
  });
}

export async function disconnectDatabase(): Promise<void> {
  await mongoose.disconnect();
}

/** The driver's handle, for GridFS and whole-database work. */
export function database(): mongoose.mongo.Db {
  const { db } = mongoose.connection;
  if (!db) throw new Error('The database is not connected.');
  return db;
}

/** Registers a model once, however often its module is loaded. */
export function defineModel<Stored>(collection: string, schema: Schema<Stored>): Model<Stored> {
  const registered = mongoose.models[collection] as Model<Stored> | undefined;
  return (
    registered ?? mongoose.model<Stored>(collection, schema.set('versionKey', false), collection)
  );
}

/** `work` runs again after a write conflict, so it must do nothing outside the session. */
export function inTransaction<Result>(
  work: (session: ClientSession) => Promise<Result>,
): Promise<Result> {
  return mongoose.connection
    .getClient()
    .withSession((session) => session.withTransaction(() => work(session)));
}

/** The first field of the unique index that `error` ran into, if it is that kind of error. */
export function duplicatedField(error: unknown): string | undefined {
  const { code, keyPattern } = (error ?? {}) as { code?: unknown; keyPattern?: object };
  return code === 11000 ? (Object.keys(keyPattern ?? {})[0] ?? '_id') : undefined;
}

export function isDatabaseAway(error: unknown): boolean {
  const name = (error as Partial<Error> | null)?.name ?? '';
  return /ServerSelection|MongoNetwork|PoolCleared|NotConnected|TopologyClosed/.test(name);
}
