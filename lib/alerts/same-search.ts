function unsorted(query: string): string {
  const filters = new URLSearchParams(query);
  filters.delete('sort');
  return filters.toString();
}

/** For queries from `toQuery`. The order of a list makes no difference to its alerts. */
export function isSameSearch(one: string, other: string): boolean {
  return unsorted(one) === unsorted(other);
}
