import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Article, articleMetadata } from '../_articles/article';
import { Operator } from '../_articles/operator';

export const generateMetadata = (): Promise<Metadata> => articleMetadata('privacy');

export default function PrivacyPage(): ReactNode {
  return (
    <Article name="privacy">
      <Operator />
    </Article>
  );
}
