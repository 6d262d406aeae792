import type { Advert } from '@/lib/adverts/schema';
import { database } from '@/lib/platform/database';
import type { TestMember } from './factories';

export async function alertNames(member: TestMember): Promise<string[]> {
  const { body } = await member.api.get('/api/alerts');
  return body.results.map(({ name }: Advert) => name);
}

/** How many documents and index keys of a collection `work` makes the database examine. */
export async function profiled(collection: string, work: () => Promise<unknown>) {
  const db = database();
  await db.command({ profile: 2 });
  await work().finally(() => db.command({ profile: 0 }));
  const log = db.collection('system.profile');
  const operations = await log.find({ ns: `${db.databaseName}.${collection}` }).toArray();
  await log.drop();
  const sum = (field: string) => operations.reduce((total, one) => total + (one[field] ?? 0), 0);
  return { documents: sum('docsExamined'), keys: sum('keysExamined') };
}
