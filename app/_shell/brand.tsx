import type { ReactNode } from 'react';
import { settings } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import styles from './brand.module.css';

export function Brand(): ReactNode {
  return (
    <Link href={paths.home} className={styles.brand}>
      <img src="/icon.svg" alt="" width={32} height={32} />
      <span>{settings().SITE_NAME}</span>
    </Link>
  );
}
