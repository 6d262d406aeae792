'use client';

import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { chosenSpace, type Choice } from '@/lib/fit/choice';
import { bestFit, type Dimensions } from '@/lib/fit/geometry';
import type { SpaceKind } from '@/lib/fit/spaces';
import { FitVerdict } from '@/lib/fit/ui/fit-verdict';
import { SizePicker } from '@/lib/fit/ui/space-picker';
import { useChoice } from '@/lib/fit/ui/use-choice';
import { useHydrated } from '@/lib/ui/use-hydrated';
import styles from './deal.module.css';

interface MeasuredPiece {
  _id: string;
  name: string;
  quantity: number;
  size: Dimensions;
  comesApart: boolean;
}

interface PiecesFitProps {
  pieces: MeasuredPiece[];
  /** What they must pass through. */
  kinds: SpaceKind[];
}

const volumeOf = ({ width = 0, depth = 0, height = 0 }: Dimensions): number =>
  width * depth * height;

const isMeasured = (size: Dimensions): boolean => Object.values(size).filter(Boolean).length >= 2;

function Verdicts({ pieces, choice }: { pieces: MeasuredPiece[]; choice: Choice }): ReactNode {
  const t = useTranslations('deals.car');
  const { kind } = choice;
  const space = chosenSpace(choice);
  if (!space) return null;
  const room = space.across * space.up * (space.along ?? 0);
  const bulk = pieces.reduce((sum, { size, quantity }) => sum + volumeOf(size) * quantity, 0);
  const areSeveral = pieces.length > 1 || pieces.some(({ quantity }) => quantity > 1);
  return (
    <>
      {pieces.map(({ _id, name, size, comesApart }) => (
        <div key={_id}>
          {pieces.length > 1 && <p className={styles.names}>{name}</p>}
          {isMeasured(size) ? (
            <FitVerdict fit={bestFit(size, space)} {...{ kind, comesApart }} />
          ) : (
            <p className="small-print">{t('noMeasures')}</p>
          )}
        </div>
      ))}
      {kind === 'boot' && areSeveral && (
        <p className="small-print">{t(bulk > room ? 'twoTrips' : 'oneByOne')}</p>
      )}
    </>
  );
}

function Spaces({ pieces, kinds }: PiecesFitProps): ReactNode {
  const [choice, setChoice] = useChoice();
  return kinds.map((kind) => (
    <Fragment key={kind}>
      <SizePicker
        choice={{ ...choice, kind }}
        onChange={(next) => setChoice({ ...next, kind: choice.kind })}
      />
      <Verdicts pieces={pieces} choice={{ ...choice, kind }} />
    </Fragment>
  ));
}

/** Compares each piece with the spaces that this browser remembers. Needs `fit` and `deals.car`. */
export function PiecesFit(props: PiecesFitProps): ReactNode {
  const t = useTranslations('deals.car');
  const isHydrated = useHydrated();
  if (!props.pieces.some(({ size }) => isMeasured(size)))
    return <p className="small-print">{t('noMeasures')}</p>;
  return isHydrated && <Spaces {...props} />;
}
