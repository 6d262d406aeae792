import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './choices.module.css';
import { classes } from './classes';
import { describedBy, FieldNotes, type Labelling } from './field';
import fieldStyles from './field.module.css';

interface ChoicesProps extends Labelling {
  type: 'radio' | 'checkbox';
  name: string;
  options: { value: string; label: ReactNode }[];
  defaultValues?: readonly string[];
}

/** A labelled group of radio buttons or checkboxes. */
export function Choices({
  label,
  hint,
  error,
  className,
  type,
  name,
  options,
  defaultValues = [],
}: ChoicesProps): ReactNode {
  const id = useId();
  return (
    <fieldset className={classes(fieldStyles.field, className)}>
      <legend className={fieldStyles.label}>{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <Choice
            key={option.value}
            className={styles.boxed}
            type={type}
            name={name}
            value={option.value}
            label={option.label}
            defaultChecked={defaultValues.includes(option.value)}
            aria-invalid={error ? true : undefined}
            aria-describedby={describedBy(id, { hint, error })}
          />
        ))}
      </div>
      <FieldNotes id={id} hint={hint} error={error} />
    </fieldset>
  );
}

/** One checkbox, or radio button, with its words beside it. */
export function Choice({
  label,
  className,
  ...input
}: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={classes(styles.choice, className)}>
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}
