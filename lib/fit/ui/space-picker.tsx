import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { readCentimetres } from '@/lib/shared/measures';
import { Field, Select } from '@/lib/ui/field';
import type { Choice, SizeChoice } from '../choice';
import type { Direction } from '../geometry';
import { commonSpaces, DIRECTIONS_OF, type SpaceKind } from '../spaces';
import styles from './fit-checker.module.css';

const KINDS: SpaceKind[] = ['door', 'boot'];

interface SpacePickerProps {
  choice: Choice;
  onChange: (choice: Choice) => void;
}

export function SpacePicker({ choice, onChange }: SpacePickerProps): ReactNode {
  const t = useTranslations('fit');
  const group = useId();
  const [editing, setEditing] = useState<Direction>();
  const { kind } = choice;
  const { size, own } = choice[kind];

  function change(part: Partial<SizeChoice>): void {
    onChange({ ...choice, [kind]: { size, own, ...part } });
  }

  // `82,` is on its way to being right, so a field is judged once it is left.
  function errorOf(direction: Direction): string | undefined {
    const typed = own[direction]?.trim();
    const isWrong = typed && direction !== editing && !readCentimetres(typed);
    return isWrong ? t('unreadable') : undefined;
  }

  return (
    <>
      <fieldset className={styles.kinds}>
        <legend className="visually-hidden">{t('compareWith')}</legend>
        {KINDS.map((one) => (
          <label key={one} className={styles.kind}>
            <input
              type="radio"
              name={group}
              checked={one === kind}
              onChange={() => onChange({ ...choice, kind: one })}
            />
            {t(`${one}.name`)}
          </label>
        ))}
      </fieldset>
      <Select
        label={t(`${kind}.size`)}
        value={size}
        onChange={(event) => change({ size: event.target.value as SizeChoice['size'] })}
      >
        {commonSpaces(kind).map((name) => (
          <option key={name} value={name}>
            {t(`sizes.${name}`)}
          </option>
        ))}
        <option value="own">{t('sizes.own')}</option>
      </Select>
      {size === 'own' && (
        <div className={styles.own}>
          {DIRECTIONS_OF[kind].map((direction) => (
            <Field
              key={direction}
              label={t(`own.${direction}`)}
              error={errorOf(direction)}
              inputMode="decimal"
              autoComplete="off"
              value={own[direction] ?? ''}
              onChange={(event) => change({ own: { ...own, [direction]: event.target.value } })}
              onFocus={() => setEditing(direction)}
              onBlur={() => setEditing(undefined)}
            />
          ))}
        </div>
      )}
    </>
  );
}
