import type { Entry, Reason, State } from './rules/record';

type Event = Exclude<Entry['step'], 'lose'>;

const ABOUT_ADVERT = ['sold', 'deleted', 'removed', 'type-changed'] as const;
const PRICED = ['accept', 'queue', 'reserve', 'hand-over', 'next-in-line', 'back-in-line'] as const;
type Priced = (typeof PRICED)[number];

interface Ended<Piece = { _id: string }> {
  adverts: Piece[];
  lostAdvertId?: string | null;
}

/** The piece that ended a deal for several. */
export function lostPieceOf<Piece extends { _id: string }>(deal: Ended<Piece>): Piece | undefined {
  const { adverts, lostAdvertId } = deal;
  return adverts.length > 1 ? adverts.find(({ _id }) => _id === lostAdvertId) : undefined;
}

/** Which sentence says why a deal ended. A bundle's names the piece. */
export function reasonWordingOf(
  reason: Reason,
  deal: Ended,
): Reason | `piece-${(typeof ABOUT_ADVERT)[number]}` {
  const aboutPiece = lostPieceOf(deal) && ABOUT_ADVERT.find((one) => one === reason);
  return aboutPiece ? `piece-${aboutPiece}` : reason;
}

/** Which sentence tells of an event, in a history and in a notification. A gift's names no price. */
export function wordingOf(
  event: Event,
  state: State,
  isFree: boolean,
): Event | 'queue' | 'ask' | `${Priced}-free` {
  const key = event === 'accept' && state === 'waiting' ? 'queue' : event;
  if (!isFree) return key;
  if (key === 'open' || key === 'counter') return 'ask';
  const priced = PRICED.find((one) => one === key);
  return priced ? `${priced}-free` : key;
}
