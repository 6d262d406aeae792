import type { LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './counted-icon.module.css';

export const shortCount = (count: number): string => (count > 99 ? '99+' : String(count));

export interface CountedIconProps {
  Icon: LucideIcon;
  label: string;
  /** How many things wait there. */
  count?: number;
}

/** The inside of a link: an icon over its word, and a count that moves nothing when it arrives. */
export function CountedIcon({ Icon, label, count = 0 }: CountedIconProps): ReactNode {
  const t = useTranslations('shell.bar');
  return (
    <span className={styles.entry}>
      <Icon size={22} aria-hidden />
      {label}
      {count > 0 && (
        <span className={styles.count}>
          {shortCount(count)}
          <span className="visually-hidden"> {t('waiting', { count })}</span>
        </span>
      )}
    </span>
  );
}
