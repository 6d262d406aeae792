import type { ReactNode } from 'react';
import type { Paged, Paging } from '@/lib/shared/paging';
import { Pagination } from '@/lib/ui/pagination';
import { pagePath, readPage, type SearchParams } from '@/lib/web/page-query';
import styles from './parts.module.css';

export const FIRST_PAGE: Paging = { page: 1, limit: 20 };

export async function readPaging(searchParams: SearchParams): Promise<Paging> {
  return { ...FIRST_PAGE, page: await readPage(searchParams) };
}

interface PagesProps {
  list: Paged<unknown>;
  paging: Paging;
  path: string;
  query?: URLSearchParams;
}

/** A page past the end, which deciding the last report can leave, still links back. */
export function Pages({ list, paging: { page }, path, query }: PagesProps): ReactNode {
  const { totalPages, totalIsExact } = list;
  if (totalPages <= 1 && page === 1) return null;
  const hrefOf = (other: number): string => pagePath(path, other, query);
  return <Pagination {...{ page, totalPages, totalIsExact, hrefOf }} />;
}

export function List({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}
