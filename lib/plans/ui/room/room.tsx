import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCw, TriangleAlert } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { formatLength } from '@/lib/shared/measures';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { useDescribeFailure, useFailure } from '@/lib/ui/failure';
import { Link } from '@/lib/ui/link';
import { MAX_PLACED } from '../../limits';
import { Floor, type Editing } from './floor';
import type { Size } from './geometry';
import { footprintOf, piecesOf, type Piece, type RoomItem } from './pieces';
import styles from './room.module.css';
import { afterStep, stepCm, type Step } from './steps';
import { useMoves, type SaveMove } from './use-moves';
import { useWords, type Words } from './use-words';

const ICONS = { left: ArrowLeft, up: ArrowUp, down: ArrowDown, right: ArrowRight, turn: RotateCw };

interface RoomProps {
  room: Size;
  items: RoomItem[];
  onMove?: SaveMove;
}

export function Room({ room, items, onMove }: RoomProps): ReactNode {
  const t = useTranslations('room');
  const locale = useLocale();
  const describeFailure = useDescribeFailure();
  const { setFailure, failurePopup } = useFailure();
  const { unsaved, move } = useMoves(onMove, (error) =>
    setFailure(describeFailure(error, { message: t('notSaved'), leads: true })),
  );
  const [chosenKey, setChosenKey] = useState<string>();
  const [dragged, setDragged] = useState<Piece>();
  const [hasMoved, setMoved] = useState(false);

  const present = useMemo(() => items.filter(({ state }) => state !== 'gone'), [items]);
  const pieces = useMemo(() => piecesOf(present, room), [present, room]).map((piece) => {
    const moved = dragged?.key === piece.key ? dragged : unsaved.get(piece.key);
    return moved ? { ...piece, at: moved.at } : piece;
  });
  const inRoom = pieces.filter(({ at }) => !at.out);
  const chosen = pieces.find(({ key }) => key === chosenKey);
  const words = useWords(room, inRoom);
  const wrong = inRoom.filter((piece) => words.problemsOf(piece).length > 0).length;
  const unmeasured = present.filter((item) => !footprintOf(item));
  const hasMoreUnits = pieces.some(({ item }) => item.quantity > MAX_PLACED);

  const editing: Editing | undefined = onMove && {
    chosenKey,
    onChoose({ key }) {
      setChosenKey(key);
      setMoved(false);
    },
    onDrag: setDragged,
    onMove(piece, at) {
      setChosenKey(piece.key);
      setMoved(true);
      move(piece, at);
    },
  };

  return (
    <div className={styles.room}>
      <div className={styles.drawing}>
        <Floor room={room} pieces={inRoom} words={words} editing={editing} />
        {editing && inRoom.length > 0 && (
          <>
            <Steps
              room={room}
              piece={chosen?.at.out ? undefined : chosen}
              {...{ words, editing }}
            />
            <p className="small-print">
              {t('howTo')}{' '}
              <span className={styles.keys}>
                {t('keys', { length: formatLength(stepCm(true), locale) })}
              </span>
            </p>
          </>
        )}
        <p role="status" className="visually-hidden">
          {hasMoved && chosen && !dragged && words.describe(chosen)}
        </p>
      </div>
      <div className={styles.side}>
        <p className={styles.verdict}>
          {wrong > 0 && <TriangleAlert size={20} aria-hidden />}
          {wrong > 0 ? t('wrong', { count: wrong }) : t('right', { count: inRoom.length })}
        </p>
        {pieces.length > 0 && (
          <ol className={styles.list}>
            {pieces.map((piece) => (
              <PieceRow key={piece.key} {...{ piece, words, editing }} />
            ))}
          </ol>
        )}
        {hasMoreUnits && <p className="small-print">{t('mostUnits', { most: MAX_PLACED })}</p>}
        {unmeasured.length > 0 && <Unmeasured items={unmeasured} mayAsk={!!editing} />}
      </div>
      {failurePopup}
    </div>
  );
}

interface PieceProps {
  piece: Piece;
  words: Words;
  editing: Editing;
}

/** For those who cannot drag, and for screen readers, which keep the arrow keys to themselves. */
function Steps(props: Omit<PieceProps, 'piece'> & { piece?: Piece; room: Size }): ReactNode {
  const { piece, room, words, editing } = props;
  const t = useTranslations('room');
  const length = formatLength(stepCm(), useLocale());
  const title = piece ? words.nameOf(piece) : t('noneChosen');
  return (
    <div role="group" aria-label={title} className={styles.steps}>
      <span className={styles.chosenName} aria-hidden>
        {title}
      </span>
      {(Object.keys(ICONS) as Step[]).map((step) => {
        const Icon = ICONS[step];
        const label = t(`steps.${step}`, { length });
        return (
          <Button
            key={step}
            variant="secondary"
            aria-label={label}
            title={label}
            disabled={!piece}
            onClick={() => piece && editing.onMove(piece, afterStep(piece, step, room))}
          >
            <Icon size={20} aria-hidden />
          </Button>
        );
      })}
    </div>
  );
}

function PieceRow(props: Omit<PieceProps, 'editing'> & { editing?: Editing }): ReactNode {
  const { piece, words, editing } = props;
  const t = useTranslations('room');
  const name = words.nameOf(piece);
  const { out, ...position } = piece.at;
  return (
    <li className={styles.row} data-chosen={piece.key === editing?.chosenKey || undefined}>
      <span className={styles.number} data-out={out || undefined}>
        {piece.number}
      </span>
      <div>
        {editing && !out ? (
          <button type="button" className={styles.name} onClick={() => editing.onChoose(piece)}>
            {name}
          </button>
        ) : (
          name
        )}
        <p className="small-print">
          {formatLength([piece.widthCm, piece.depthCm], useLocale())}
          {out && ` · ${t('isOut')}`}
        </p>
      </div>
      {editing && (
        <Button
          variant="quiet"
          small
          onClick={() => editing.onMove(piece, out ? position : { ...position, out: true })}
        >
          {t(out ? 'putBack' : 'leaveOut')}
          <span className="visually-hidden">: {name}</span>
        </Button>
      )}
      <p className={styles.problem}>{words.problemsOf(piece).join(' ')}</p>
    </li>
  );
}

function Unmeasured({ items, mayAsk }: { items: RoomItem[]; mayAsk: boolean }): ReactNode {
  const t = useTranslations('room');
  const missingOf = ({ advert, measures }: RoomItem): string => {
    const { widthCm, depthCm } = measures ?? advert;
    if (widthCm) return 'depth';
    return depthCm ? 'width' : 'both';
  };
  return (
    <>
      <h3>{t('notDrawn')}</h3>
      <ul className={styles.list}>
        {items.map((item) => (
          <li key={item.advertId}>
            {item.advert.name}
            <p className="small-print">
              {t('missing', { missing: missingOf(item) })}{' '}
              {mayAsk && !item.measures && (
                <Link href={paths.advertChat(item.advertId)}>
                  {t('ask')}
                  <span className="visually-hidden">: {item.advert.name}</span>
                </Link>
              )}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
