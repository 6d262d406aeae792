import { formatCollection } from '../migrations/migrate';

/** Whether this database was restored only to try a backup, and so must reach no member. */
export async function isRehearsal(): Promise<boolean> {
  return !!(await formatCollection().findOne({ _id: 'format' }))?.isRehearsal;
}
