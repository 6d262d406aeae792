import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { TextArea } from '@/lib/ui/field';
import { MAX_NEEDS_TEXT } from '../limits';
import styles from './forms.module.css';

type NeedsFieldProps = Pick<
  ComponentProps<typeof TextArea>,
  'value' | 'defaultValue' | 'onChange' | 'error'
>;

export function NeedsField(props: NeedsFieldProps): ReactNode {
  const t = useTranslations('planning.form');
  return (
    <TextArea
      name="needs"
      className={styles.needs}
      label={t('needs')}
      placeholder={t('example')}
      rows={3}
      maxLength={MAX_NEEDS_TEXT}
      {...props}
    />
  );
}
