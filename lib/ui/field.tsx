import { createElement, useId, type ComponentProps, type FC, type ReactNode } from 'react';
import { classes } from './classes';
import styles from './field.module.css';

export interface Labelling {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

export function describedBy(id: string, { hint, error }: Partial<Labelling>): string | undefined {
  return classes(!!hint && `${id}-hint`, error && `${id}-error`) || undefined;
}

export function FieldNotes({ id, hint, error }: Partial<Labelling> & { id: string }): ReactNode {
  return (
    <>
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
    </>
  );
}

/** Ties a label, a hint and an error to whatever control `children` renders. */
export function Labelled({
  label,
  hint,
  error,
  className,
  children,
}: Labelling & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy(id, { hint, error }),
      })}
      <FieldNotes id={id} hint={hint} error={error} />
    </div>
  );
}

/** An `input`, `textarea` or `select` with its label, hint and error. */
function labelled<Tag extends 'input' | 'textarea' | 'select'>(
  tag: Tag,
): FC<Labelling & ComponentProps<Tag>> {
  return function LabelledControl({ label, hint, error, className, ...rest }) {
    return (
      <Labelled {...{ label, hint, error, className }}>
        {(control) => createElement(tag, { ...control, ...rest })}
      </Labelled>
    );
  };
}

export const Field = labelled('input');
export const TextArea = labelled('textarea');
export const Select = labelled('select');
