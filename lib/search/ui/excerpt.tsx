import type { ReactNode } from 'react';
import type { ExcerptPart } from '../text/excerpt';
import styles from './excerpt.module.css';

/** Why an advert is in a list, when its name does not show it. */
export function Excerpt({ parts }: { parts: ExcerptPart[] }): ReactNode {
  return (
    <p className={styles.excerpt}>
      {parts.map(({ text, isMatch }, at) => (isMatch ? <mark key={at}>{text}</mark> : text))}
    </p>
  );
}
