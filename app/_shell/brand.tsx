import type { ReactNode } from 'react';
import { siteIdentity } from '@/lib/console/server/identity';
import { settings } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import styles from './brand.module.css';

export async function Brand(): Promise<ReactNode> {
  const { logo } = await siteIdentity();
  return (
    <Link href={paths.home} className={styles.brand}>
      {logo ? (
        <img
          src={logo.path}
          alt=""
          width={logo.width}
          height={logo.height}
          className={styles.own}
        />
      ) : (
        <img src="/icon.svg" alt="" width={32} height={32} />
      )}
      <span className={logo?.isWordmark ? 'visually-hidden' : undefined}>
        {settings().SITE_NAME}
      </span>
    </Link>
  );
}
