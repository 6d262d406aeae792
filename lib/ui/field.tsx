import { useId, type ComponentProps, type ReactNode } from 'react';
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

export function Field({
  label,
  hint,
  error,
  className,
  ...input
}: Labelling & ComponentProps<'input'>): ReactNode {
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(control) => <input {...control} {...input} />}
    </Labelled>
  );
}

export function TextArea({
  label,
  hint,
  error,
  className,
  ...area
}: Labelling & ComponentProps<'textarea'>): ReactNode {
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(control) => <textarea {...control} {...area} />}
    </Labelled>
  );
}

export function Select({
  label,
  hint,
  error,
  className,
  ...select
}: Labelling & ComponentProps<'select'>): ReactNode {
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(control) => <select {...control} {...select} />}
    </Labelled>
  );
}
