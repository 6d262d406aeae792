import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { legalMetadata, LegalPage } from '../_articles/legal-text';

export const generateMetadata = (): Promise<Metadata> => legalMetadata('terms');

export default function TermsPage(): ReactNode {
  return <LegalPage name="terms" />;
}
