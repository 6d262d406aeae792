import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { isOperator } from '@/lib/console/server/access';

export async function readerIsOperator(): Promise<boolean> {
  return isOperator((await headers()).get('cookie'));
}

export async function requireOperator(): Promise<void> {
  if (!(await readerIsOperator())) notFound();
}
