import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Article, articleMetadata } from '../_articles/article';

export const generateMetadata = (): Promise<Metadata> => articleMetadata('about');

export default function AboutPage(): ReactNode {
  return <Article name="about" />;
}
