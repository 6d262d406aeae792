import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Article, articleMetadata } from '../_articles/article';

export const generateMetadata = (): Promise<Metadata> => articleMetadata('safety');

export default function SafetyPage(): ReactNode {
  return <Article name="safety" />;
}
