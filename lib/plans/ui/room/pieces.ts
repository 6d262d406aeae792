import type { Advert } from '@/lib/adverts/schema';
import type { Level } from '../../level';
import { MAX_PLACED } from '../../limits';
import { keptIn, laidOut, type Placed, type Position, type Size } from './geometry';

type Measured = Pick<Advert, 'name' | 'images' | 'widthCm' | 'depthCm' | 'heightCm'>;

/** What the room needs of a plan's item. */
export interface RoomItem {
  advertId: string;
  advert: Pick<Measured, 'name'> & Partial<Measured>;
  /** Stand in for those of an advert that is no longer public. */
  measures?: Pick<Measured, 'widthCm' | 'depthCm' | 'heightCm'>;
  state: string;
  quantity: number;
  level?: Level;
  at?: Position | null;
  moreAt?: (Position | null)[];
}

/** One unit of an item. */
export interface Piece extends Placed {
  key: string;
  item: RoomItem;
  unit: number;
  /** Ties the drawing to the list beside it. */
  number: number;
}

/** The floor that it covers, if the advert says. A rug's length is often given as its height. */
export function footprintOf({ advert, measures, level }: RoomItem): Size | undefined {
  const { widthCm, depthCm, heightCm } = measures ?? advert;
  const given = [widthCm, depthCm, heightCm].filter((cm) => cm !== undefined);
  const [across, down] =
    level === 'under' ? given.sort((one, other) => other - one) : [widthCm, depthCm];
  return across && down ? { widthCm: across, depthCm: down } : undefined;
}

/** The units of the items that have measures, each where it was left or else was laid out. */
export function piecesOf(items: RoomItem[], room: Size): Piece[] {
  const shapes = items.flatMap((item) => {
    const size = footprintOf(item);
    if (!size) return [];
    return Array.from({ length: Math.min(item.quantity, MAX_PLACED) }, (_, unit) => ({
      ...{ key: `${item.advertId} ${unit}`, item, unit },
      ...{ ...size, level: item.level ?? 'floor' },
    }));
  });
  return laidOut(shapes, room).map((piece, index) => {
    const left = piece.unit === 0 ? piece.item.at : piece.item.moreAt?.[piece.unit - 1];
    return { ...piece, number: index + 1, at: left ? keptIn(room, left) : piece.at };
  });
}
