import type { Account } from '@/lib/users/server/queries';

/** The owner, then the others in the order that the plan would pass to them: the suspended last. */
export function inSuccession(memberIds: string[], accounts: Account[]): string[] {
  const waits = (id: string): number =>
    Number(id !== memberIds[0] && accounts.some(({ _id, suspended }) => _id === id && suspended));
  return memberIds.toSorted((one, other) => waits(one) - waits(other));
}
