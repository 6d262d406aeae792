import type { Direction, Space } from './geometry';

export const SPACE_KINDS = ['door', 'lift', 'boot'] as const;
export type SpaceKind = (typeof SPACE_KINDS)[number];

export type SpaceMeasure = Direction | 'doorAcross' | 'doorUp';

export const MEASURES_OF: Record<SpaceKind, SpaceMeasure[]> = {
  door: ['across', 'up'],
  lift: ['doorAcross', 'doorUp', 'across', 'along', 'up'],
  boot: ['across', 'along', 'up'],
};

// Doors are the clear openings left by Spain's standard leaves (62.5, 72.5 and 82.5 by 203 cm).
// Boots are round figures for each class of car, measured between the wheel arches.
// Lifts are round figures for those that carry four and six people in blocks of flats.
// Listings store a bit for each space, in this order, so a new one goes last.
export const COMMON_SPACES = {
  interiorDoor: { kind: 'door', across: 70, up: 200 },
  narrowDoor: { kind: 'door', across: 60, up: 200 },
  frontDoor: { kind: 'door', across: 80, up: 200 },
  doubleDoor: { kind: 'door', across: 120, up: 200 },
  compactFolded: { kind: 'boot', across: 100, along: 150, up: 70 },
  compact: { kind: 'boot', across: 100, along: 78, up: 50 },
  smallFolded: { kind: 'boot', across: 95, along: 125, up: 65 },
  small: { kind: 'boot', across: 95, along: 65, up: 50 },
  suvFolded: { kind: 'boot', across: 103, along: 165, up: 78 },
  estateFolded: { kind: 'boot', across: 100, along: 185, up: 72 },
  smallVan: { kind: 'boot', across: 120, along: 180, up: 112 },
  largeVan: { kind: 'boot', across: 138, along: 300, up: 180 },
  smallLift: { kind: 'lift', across: 90, along: 100, up: 210, door: { across: 70, up: 200 } },
  lift: { kind: 'lift', across: 100, along: 125, up: 220, door: { across: 80, up: 200 } },
} as const satisfies Record<string, Space & { kind: SpaceKind }>;

export type CommonSpace = keyof typeof COMMON_SPACES;

export const SPACE_NAMES = Object.keys(COMMON_SPACES) as CommonSpace[];

export function commonSpaces(kind: SpaceKind): CommonSpace[] {
  return SPACE_NAMES.filter((name) => COMMON_SPACES[name].kind === kind);
}
