/** Distances run between the centres of towns, so a decimal would promise too much. 0 is the same town. */
export function roughKm(distanceKm: number): number {
  return distanceKm > 0 ? Math.max(1, Math.round(distanceKm)) : 0;
}
