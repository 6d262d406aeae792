import type { Shape } from './shapes';
import type { Stated } from './statements';
import type { Axis } from './tokens';

export interface Measures {
  widthCm?: number;
  depthCm?: number;
  heightCm?: number;
}

type Stance = Shape['stance'];

function sides(widthCm?: number, depthCm?: number, heightCm?: number): Measures {
  return { widthCm, depthCm, heightCm };
}

/** `120 x 60 x 75` is width, depth and height, unless the thing cannot be that way round. */
function fromProduct([first = 0, second = 0, third]: number[], stance: Stance): Measures {
  if (!third) {
    if (stance === 'upright') return sides(first, undefined, second);
    return stance === 'low' || stance === 'lying' ? sides(first, second) : {};
  }
  // A wardrobe of `180 x 80 x 50` is not 50 cm high, but either of the others may be its height.
  if (stance === 'tall' && first > second && first > 2 * third) return {};
  if (stance === 'low' && third > 2.5 * Math.max(first, second)) return {};
  if (stance === 'shallow' && second > 1.3 * Math.max(first, third))
    return sides(first, third, second);
  const endsInDepth =
    third < Math.min(first, second) && (stance === 'upright' || stance === 'tall');
  return endsInDepth ? sides(first, third, second) : sides(first, second, third);
}

/** Which of a piece's lengths is its width, which its depth and which its height. */
export function sidesOf(lengths: Stated[], stance: Stance): Measures {
  const along = (axis?: Axis): number[] =>
    lengths.filter((length) => length.axis === axis).map(({ number }) => number);
  const [[width], [length], [depth]] = [along('width'), along('length'), along('depth')];
  const height = Math.max(0, ...along('height')) || undefined;
  const [thickness] = along('thickness');
  const [across] = [...along('diameter'), ...along('side')];
  const bare = along(undefined);
  const flat = [length, width, depth].filter((side) => side !== undefined);

  if (bare.length > 3) return {};
  if (bare.length === 3)
    return height ? sides(bare[0], bare[1], height) : fromProduct(bare, stance);
  if (stance === 'upright') {
    const [first, second] = [width, length, ...bare, across, across].filter(Boolean);
    return sides(first, depth ?? thickness, height ?? second);
  }
  if (bare.length === 2) {
    if (height) return sides(bare[0], bare[1], height);
    return depth ? sides(bare[0], depth, bare[1]) : fromProduct(bare, stance);
  }
  // Length, width and depth together leave it open which of them is the height.
  if (flat.length === 3) return {};
  const tall = height ?? (stance === 'lying' ? thickness : undefined);
  if (flat.length === 0) return sides(across ?? bare[0], across, tall);
  if (stance === 'lying' && length) return sides(width ?? depth, length, tall);
  if (length && width) {
    return stance === 'tall' && !height
      ? {}
      : sides(Math.max(length, width), Math.min(length, width), tall);
  }
  return sides(
    length ?? width ?? bare[0],
    depth ?? ((length ?? width) ? bare[0] : undefined),
    tall,
  );
}
