import mongoose from 'mongoose';
import { database } from './database';

const EVERY_MS = 10_000;

interface Build {
  command: { createIndexes: string; indexes: { name: string }[] };
  msg: string;
  progress: { done: number; total: number };
}

function describe({ command, msg, progress: { done, total } }: Build): string {
  const stage = msg.includes('scanning') ? 'documents read' : 'keys written';
  const names = command.indexes.map(({ name }) => name).join(', ');
  return ` ${command.createIndexes} (${names}): ${done.toLocaleString('en')} of ${total.toLocaleString('en')} ${stage}.`;
}

function currentBuilds(): Promise<Build[]> {
  const ns = { $gt: `${database().databaseName}.`, $lt: `${database().databaseName}/` };
  const $match = { ns, 'command.indexes': { $exists: true }, progress: { $exists: true } };
  return (
    mongoose.connection
      .getClient()
      .db('admin')
      .aggregate<Build>([{ $currentOp: { allUsers: true } }, { $match }])
      .toArray()
      // Some hosted databases forbid `$currentOp`.
      .catch(() => [])
  );
}

/** After an upgrade of a large site, building its indexes takes longer than all the rest. */
export function showIndexProgress(report: (line: string) => void): () => void {
  const show = async (): Promise<void> =>
    report(`Building indexes...${(await currentBuilds()).map(describe).join('')}`);
  const timer = setInterval(() => void show(), EVERY_MS);
  return () => clearInterval(timer);
}
