import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './page.module.css';

interface PageProps {
  title?: ReactNode;
  intro?: ReactNode;
  /** Sits opposite the title. */
  action?: ReactNode;
  width?: 'content' | 'reading' | 'form';
  children: ReactNode;
}

/** For a page that has something above its title. */
export function PageHead({
  title,
  intro,
  action,
}: Pick<PageProps, 'title' | 'intro' | 'action'>): ReactNode {
  return (
    <div className={styles.head}>
      <div className={styles.titles}>
        <h1>{title}</h1>
        {intro && <p className={styles.intro}>{intro}</p>}
      </div>
      {action}
    </div>
  );
}

/** The column that every screen sits in. Its children are spaced evenly. */
export function Page({ title, intro, action, width = 'content', children }: PageProps): ReactNode {
  return (
    <div className={classes(styles.page, styles[width])}>
      {title && <PageHead title={title} intro={intro} action={action} />}
      {children}
    </div>
  );
}

export function Section({
  title,
  id,
  children,
}: {
  title: ReactNode;
  id?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A row of buttons. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
