import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { classes } from '@/lib/ui/classes';
import { ORIENTATIONS, type Direction, type Fit, type Dimensions, type Space } from '../geometry';
import type { SpaceKind } from '../spaces';
import styles from './fit-drawing.module.css';
import { MARGIN, ScaleView, spanOf, type Extent } from './scale-view';

// About a phone's width, so that labels keep their size there.
const WIDTH = 320;
const TALLEST = 200;
const CAPTION = 20;

interface FitDrawingProps {
  piece: Dimensions;
  space: Space;
  fit: Fit;
  kind: SpaceKind;
}

/** A doorway from the front, or a boot from behind and from the side, with the piece in it. */
export function FitDrawing({ piece, space, fit, kind }: FitDrawingProps): ReactNode {
  const t = useTranslations('fit');
  const format = useFormatter();

  function extent(direction: Direction): Extent {
    const room = space[direction] ?? 0;
    const size = piece[ORIENTATIONS[fit.orientation][direction]];
    return {
      room,
      size: size ?? room / 2,
      isKnown: size !== undefined,
      roomLabel: format.number(room),
      sizeLabel: size === undefined ? '?' : format.number(size),
    };
  }

  const [across, up, along] = [extent('across'), extent('up'), extent('along')];
  const isBoot = kind === 'boot';
  const views = isBoot ? [across, along] : [across];
  const margins = 2 * MARGIN * views.length;
  const centimetres = views.reduce((sum, view) => sum + spanOf(view), 0);
  const scale = Math.min((WIDTH - margins) / centimetres, TALLEST / spanOf(up));
  const left = (WIDTH - margins - centimetres * scale) / 2;
  const floor = MARGIN + spanOf(up) * scale;
  const height = floor + MARGIN + (isBoot ? CAPTION : 0);
  const sizes = (label: 'roomLabel' | 'sizeLabel'): string =>
    [...views, up].map((one) => one[label]).join(' × ');

  return (
    <figure className={styles.figure}>
      <svg viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={t(`${kind}.drawing`)}>
        <ScaleView
          {...{ scale, floor, left }}
          horizontal={across}
          vertical={up}
          shape={kind}
          caption={isBoot ? t('fromBehind') : undefined}
        />
        {isBoot && (
          <ScaleView
            {...{ scale, floor }}
            left={left + spanOf(across) * scale + 2 * MARGIN}
            horizontal={along}
            vertical={up}
            shape="bootSide"
            caption={t('fromSide')}
          />
        )}
      </svg>
      <figcaption className={styles.legend}>
        <span className={classes(styles.key, styles.pieceKey)}>
          {t('legend', { name: t('piece'), sizes: sizes('sizeLabel') })}
        </span>
        <span className={styles.key}>
          {t('legend', { name: t(`${kind}.name`), sizes: sizes('roomLabel') })}
        </span>
      </figcaption>
    </figure>
  );
}
