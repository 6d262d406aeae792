import { decoration } from './decoration';
import { furniture } from './furniture';
import { garden } from './garden';
import { lighting } from './lighting';
import { colourways } from './palette';
import type { Colourway } from './palette';
import { seating } from './seating';
import { box, moved } from './shapes';
import type { Artwork } from './shapes';

const pieces = { ...decoration, ...lighting, ...furniture, ...seating, ...garden };

export type ObjectName = keyof typeof pieces;
export type Drawing = { object: ObjectName; colourway: Colourway };

type Ground = { wall: string; floor: string; shadow: string };

const SIDE = 460;
// The floor is deep enough for a card's price ticket to sit on it without covering the piece.
const FLOOR_LINE = 364;
const FEET = 386;
const CLOSE_UP_ZOOM = 2.2;

function backgroundOf(object: ObjectName): Ground {
  if (object in decoration) return { wall: '#EFD5C6', floor: '#E5C3AF', shadow: '#DAB49E' };
  if (object in lighting) return { wall: '#F6E5B0', floor: '#EDD592', shadow: '#E2C77E' };
  if (object in garden) return { wall: '#D2DEC6', floor: '#BFCFAF', shadow: '#AEC19D' };
  return { wall: '#D3DFE6', floor: '#BFCFD9', shadow: '#AEC1CD' };
}

function closeUpViewBox([x, y]: Artwork['focus']): string {
  const side = SIDE / CLOSE_UP_ZOOM;
  return [SIDE / 2 + x - side / 2, FEET + y - side / 2, side, side].join(' ');
}

export function isDrawing(value: unknown): value is Drawing {
  if (typeof value !== 'object' || value === null) return false;
  if (!('object' in value && 'colourway' in value)) return false;
  return String(value.object) in pieces && String(value.colourway) in colourways;
}

/** A complete 1200 × 1200 picture of a piece, or a close-up of it to use as a second photo. */
export function drawSvg(drawing: Drawing, view: 'whole' | 'detail' = 'whole'): string {
  const piece: Artwork = pieces[drawing.object];
  const { wall, floor, shadow } = backgroundOf(drawing.object);
  const shapes = piece.shapes(colourways[drawing.colourway]).join('');
  const silhouette = shapes.replace(/#[0-9A-F]{6}/gi, shadow);
  // Skewing about the feet keeps a standing piece joined to its shadow.
  const shadowOffset = piece.hangs ? 'translate(9 8)' : 'skewX(-4) scale(1 .97) translate(5)';
  const viewBox = view === 'detail' ? closeUpViewBox(piece.focus) : `0 0 ${SIDE} ${SIDE}`;

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="1200" viewBox="${viewBox}"`,
    ' fill="none" stroke-linecap="round" stroke-linejoin="round">',
    box([0, 0, SIDE, SIDE], wall, 0),
    box([0, FLOOR_LINE, SIDE, SIDE - FLOOR_LINE], floor, 0),
    moved(`translate(${SIDE / 2} ${FEET})`, moved(shadowOffset, silhouette), shapes),
    '</svg>',
  ].join('');
}
