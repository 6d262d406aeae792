/** What is known of a kind of thing, to tell which measure is which, and in what unit. */
export interface Shape {
  /**
   * - `upright`: flat against a wall, so two measures are width and height.
   * - `low`: two measures are its footprint.
   * - `lying`: the same, and its length runs from front to back.
   * - `shallow`: never much deeper than it is wide.
   * - `tall`: the same, and never low.
   */
  stance?: 'upright' | 'low' | 'lying' | 'shallow' | 'tall';
  /** The usual range of its longest side, in centimetres. */
  longest: [number, number];
}

const SHAPES: [kinds: string, Shape][] = [
  ['mirror, art, frame, clock, tapestry, sign', { stance: 'upright', longest: [20, 200] }],
  ['blackboard, noticeboard, map, photo', { stance: 'upright', longest: [20, 200] }],
  ['headboard, room divider, curtain, blind', { stance: 'upright', longest: [90, 300] }],
  ['bed, mattress, bed base, mattress topper, daybed', { stance: 'lying', longest: [170, 240] }],
  ['cot', { stance: 'lying', longest: [80, 150] }],
  ['rug, blanket, bedding, tablecloth', { stance: 'low', longest: [110, 450] }],
  ['gazebo, pergola, awning, pool, shed', { stance: 'low', longest: [150, 800] }],
  ['mat, chair mat, cushion, pillow, tray', { stance: 'low', longest: [30, 180] }],
  ['side table, bedside table, pouffe, footstool', { stance: 'low', longest: [35, 85] }],
  ['coffee table, console table, bench, trunk', { stance: 'low', longest: [65, 165] }],
  ['table, desk, dining set, patio set', { stance: 'low', longest: [70, 300] }],
  ['worktop, kitchen island', { stance: 'low', longest: [80, 300] }],
  ['sofa, futon, living room set', { stance: 'low', longest: [130, 380] }],
  [
    'wardrobe, bookcase, display cabinet, welsh dresser, cat tree',
    { stance: 'tall', longest: [100, 300] },
  ],
  ['chair, armchair, stool, trolley', { longest: [45, 125] }],
  [
    'chest of drawers, sideboard, tv stand, cabinet, shelving',
    { stance: 'shallow', longest: [70, 240] },
  ],
];

const BY_KIND = new Map(
  SHAPES.flatMap(([kinds, shape]) => kinds.split(', ').map((kind) => [kind, shape] as const)),
);

/** Takes glossary ids, the most exact first. */
export function shapeOf(kinds: string[]): Shape | undefined {
  return kinds.map((kind) => BY_KIND.get(kind)).find(Boolean);
}
