import type { Paint } from './palette';

/**
 * A piece stands on the origin: x runs from -170 to 170 and y from 0 at its feet to -350.
 * Later shapes cover earlier ones, like layers of cut paper.
 */
export type Artwork = {
  /** The point a close-up centres on, usually the piece's sign of age. */
  focus: [x: number, y: number];
  /** A hung piece drops its shadow on the wall instead of casting it from its feet. */
  hangs?: true;
  shapes: (paint: Paint) => string[];
};

export function cut(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, stroke: string, width: number): string {
  return `<path d="${path}" stroke="${stroke}" stroke-width="${width}"/>`;
}

type Bounds = [x: number, y: number, width: number, height: number];

export function box([x, y, width, height]: Bounds, fill: string, radius = 2): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function moved(transform: string, ...shapes: string[]): string {
  return `<g transform="${transform}">${shapes.join('')}</g>`;
}

/** Furniture seen from the front is symmetrical, so most pieces describe only one side. */
export function mirrored(...shapes: string[]): string {
  return shapes.join('') + moved('scale(-1 1)', ...shapes);
}

/** Draws `count` copies, passing each its position along a row, a column or a turn. */
export function repeated(
  count: number,
  start: number,
  step: number,
  shape: (position: number) => string,
): string {
  return Array.from({ length: count }, (_, index) => shape(start + index * step)).join('');
}

export function leaf(x: number, y: number, angle: number, fill: string): string {
  return moved(
    `translate(${x} ${y}) rotate(${angle})`,
    cut('M0 0C-14-10-11-29 0-40 11-29 14-10 0 0', fill),
  );
}

export function diamond(x: number, y: number, radius: number, fill: string): string {
  return cut(`M${x - radius} ${y}L${x} ${y - radius} ${x + radius} ${y} ${x} ${y + radius}z`, fill);
}

export function scuff(x: number, y: number, stroke: string): string {
  return line(`M${x} ${y}l13-6m-6 11 11-5`, stroke, 1.6);
}
