import type { ReactNode } from 'react';
import { classes } from '@/lib/ui/classes';
import styles from './fit-drawing.module.css';

/** The room there is in one direction, and the size of the piece in it, in centimetres. */
export interface Extent {
  room: number;
  size: number;
  isKnown: boolean;
  roomLabel: string;
  sizeLabel: string;
}

/** Around each view, for its dimension lines. */
export const MARGIN = 32;
const FRAME = 6;
const LINE_GAP = 13;

export function spanOf({ room, size }: Extent): number {
  return Math.max(room, size);
}

interface DimensionProps {
  /** Where the line starts. It runs to the right, or upwards when `isVertical`. */
  x: number;
  y: number;
  length: number;
  label: string;
  isVertical?: boolean;
  isLabelAfter?: boolean;
  className?: string;
}

function Dimension(props: DimensionProps): ReactNode {
  const { x, y, length, label, isVertical, isLabelAfter, className } = props;
  return (
    <g
      className={classes(styles.dimension, className)}
      transform={`translate(${x} ${y}) rotate(${isVertical ? -90 : 0})`}
    >
      <path d={`M0 -3v6M0 0h${length}m0 -3v6`} />
      <text x={length / 2} y={isLabelAfter ? 14 : -5}>
        {label}
      </text>
    </g>
  );
}

export type ViewShape = 'door' | 'closed' | 'side';

interface ScaleViewProps {
  horizontal: Extent;
  vertical: Extent;
  /** Drawing units per centimetre. */
  scale: number;
  left: number;
  floor: number;
  shape: ViewShape;
  caption?: string;
}

/** The piece in front of the space. Whatever sticks out shows red. */
export function ScaleView(props: ScaleViewProps): ReactNode {
  const { horizontal, vertical, scale, left, floor, shape, caption } = props;
  const span = spanOf(horizontal) * scale;
  const box = (across: number, up: number): Record<'x' | 'y' | 'width' | 'height', number> => ({
    // From the side, the load is pushed up against the back.
    x: shape === 'side' ? 0 : (span - across * scale) / 2,
    y: -up * scale,
    width: across * scale,
    height: up * scale,
  });
  const room = box(horizontal.room, vertical.room);
  const piece = box(horizontal.size, vertical.size);
  const inside = box(
    Math.min(horizontal.room, horizontal.size),
    Math.min(vertical.room, vertical.size),
  );
  const toneOf = (extent: Extent): string | undefined =>
    extent.size > extent.room ? styles.tooBig : styles.ofPiece;

  return (
    <g transform={`translate(${left + MARGIN} ${floor})`}>
      <rect
        className={styles.frame}
        x={room.x - FRAME}
        y={room.y - FRAME}
        width={room.width + FRAME * (shape === 'side' ? 1 : 2)}
        height={room.height + FRAME * (shape === 'door' ? 1 : 2)}
        rx={shape === 'door' ? 0 : FRAME}
      />
      <rect className={styles.room} {...room} />
      {shape === 'door' && <path className={styles.floor} d={`M${-MARGIN} 1H${span + MARGIN}`} />}
      <rect className={styles.excess} {...piece} />
      <rect className={styles.piece} {...inside} />
      <rect
        className={classes(
          styles.outline,
          !(horizontal.isKnown && vertical.isKnown) && styles.guess,
        )}
        {...piece}
      />
      <Dimension
        x={room.x}
        y={-spanOf(vertical) * scale - LINE_GAP}
        length={room.width}
        label={horizontal.roomLabel}
      />
      <Dimension
        x={span + LINE_GAP}
        y={0}
        length={room.height}
        label={vertical.roomLabel}
        isVertical
        isLabelAfter
      />
      <Dimension
        x={piece.x}
        y={LINE_GAP}
        length={piece.width}
        label={horizontal.sizeLabel}
        className={toneOf(horizontal)}
        isLabelAfter
      />
      <Dimension
        x={-LINE_GAP}
        y={0}
        length={piece.height}
        label={vertical.sizeLabel}
        className={toneOf(vertical)}
        isVertical
      />
      {caption && (
        <text className={styles.caption} x={span / 2} y={MARGIN + 13}>
          {caption}
        </text>
      )}
    </g>
  );
}
