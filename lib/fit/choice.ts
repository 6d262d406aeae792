import { likelierUnit, readCentimetres } from '@/lib/shared/measures';
import type { Direction, Space } from './geometry';
import {
  COMMON_SPACES,
  commonSpaces,
  DIRECTIONS_OF,
  type CommonSpace,
  type SpaceKind,
} from './spaces';

export interface SizeChoice {
  size: CommonSpace | 'own';
  /** One's own measures, as typed. */
  own: Partial<Record<Direction, string>>;
}

/** What a visitor compares pieces with. It is kept in their browser from advert to advert. */
export type Choice = { kind: SpaceKind } & Record<SpaceKind, SizeChoice>;

function fieldOf(value: unknown, name: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[name];
}

function readSize(stored: unknown, kind: SpaceKind, usual: CommonSpace): SizeChoice {
  const sizes = [...commonSpaces(kind), 'own' as const];
  const own: SizeChoice['own'] = {};
  for (const direction of DIRECTIONS_OF[kind]) {
    const typed = fieldOf(fieldOf(stored, 'own'), direction);
    if (typeof typed === 'string') own[direction] = typed;
  }
  return { size: sizes.find((size) => size === fieldOf(stored, 'size')) ?? usual, own };
}

/** Keeps whatever still makes sense of a stored choice, which another release may have written. */
export function readChoice(stored: unknown): Choice {
  return {
    kind: fieldOf(stored, 'kind') === 'boot' ? 'boot' : 'door',
    door: readSize(fieldOf(stored, 'door'), 'door', 'interiorDoor'),
    boot: readSize(fieldOf(stored, 'boot'), 'boot', 'compactFolded'),
  };
}

/** Nothing while one's own measures are incomplete, unreadable or in doubt. */
export function chosenSpace(choice: Choice): Space | undefined {
  const { size, own } = choice[choice.kind];
  if (size !== 'own') return COMMON_SPACES[size];
  const [across, up, along] = [own.across, own.up, own.along].map((typed = '') =>
    likelierUnit(typed) ? undefined : readCentimetres(typed),
  );
  if (!across || !up) return undefined;
  if (choice.kind === 'door') return { across, up };
  return along ? { across, up, along } : undefined;
}
