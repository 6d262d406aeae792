import { connectDatabase, database } from '@/lib/platform/database';
import { OperatorError } from '@/lib/shared/errors';

export const DEFAULT_DATABASE = 'rastro';

// MongoDB 6.0's, the first long-term release with the `$topN` that search uses.
const OLDEST_WIRE_VERSION = 17;

function tooOld(): OperatorError {
  return new OperatorError(
    'MONGODB_URI names a server that is too old. Rastro needs MongoDB 6.0 or later.',
  );
}

// Never quotes the address, which may hold a password.
function explainConnection(error: Error & { code?: unknown }): OperatorError {
  if (/maximum wire version/.test(error.message)) return tooOld();
  const reason = error.message.replace(/mongodb(\+srv)?:\/\/\S+/g, 'MONGODB_URI').split('\n')[0];
  if (/Parse|InvalidArgument|MongoRuntimeError|MongoAPIError|URIError|TypeError/.test(error.name)) {
    return new OperatorError(`The setting MONGODB_URI is not a valid address (${reason}).`);
  }
  return new OperatorError(
    error.name === 'MongoServerError'
      ? `The database refused the connection (${reason}). Check the user and password in MONGODB_URI.`
      : `The database cannot be reached (${reason}). Start it, correct MONGODB_URI, or unset that to use the embedded one.`,
  );
}

export async function connectOutside(uri: string): Promise<void> {
  const name = /^[^/]+\/\/[^/?]+\/([^?]+)/.exec(uri)?.[1] ?? DEFAULT_DATABASE;
  await connectDatabase(uri, name).catch((error: Error) => {
    throw explainConnection(error);
  });
  checkServer(await database().admin().command({ hello: 1 }));
}

export function checkServer(hello: {
  maxWireVersion?: number;
  setName?: string;
  msg?: string;
}): void {
  if (Number(hello.maxWireVersion) < OLDEST_WIRE_VERSION) throw tooOld();
  if (!hello.setName && hello.msg !== 'isdbgrid') {
    throw new OperatorError(
      'MONGODB_URI names a standalone server, which can lose acknowledged writes. Restart mongod with "--replSet rs0" and run "rs.initiate()" once in mongosh.',
    );
  }
}

/** Apart from connecting, so that `rastro backup` can still take a site out of such a database. */
export function refuseSystemDatabase(): void {
  const name = database().databaseName;
  if (!['admin', 'config', 'local'].includes(name)) return;
  throw new OperatorError(
    `MONGODB_URI names MongoDB's own database "${name}", where Rastro cannot run transactions. Write /${DEFAULT_DATABASE}?authSource=admin in place of /${name}. If the site has data there, run "rastro backup" before and "rastro restore" after.`,
  );
}
