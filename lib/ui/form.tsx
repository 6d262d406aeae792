'use client';

import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes';
import styles from './form.module.css';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit' | 'ref'> {
  onSubmit: (data: FormData, form: HTMLFormElement) => Promise<unknown> | void;
  /** When this changes, focus moves to the first invalid field. */
  errors?: object;
}

/** A form sent by script. A second submit is ignored while the first is under way. */
export function Form({ onSubmit, errors, className, ...rest }: FormProps): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const isSending = useRef(false);

  useEffect(() => {
    const invalid = ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
  }, [errors]);

  async function submit(form: HTMLFormElement): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    try {
      await onSubmit(new FormData(form), form);
    } finally {
      isSending.current = false;
    }
  }

  return (
    <form
      ref={ref}
      // Sent before scripts load, a GET would put passwords in the address bar.
      method="post"
      noValidate
      className={classes(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
      {...rest}
    />
  );
}
