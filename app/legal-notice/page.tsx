import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { legalMetadata, LegalPage } from '../_articles/legal-text';

export const generateMetadata = (): Promise<Metadata> => legalMetadata('legalNotice');

export default function LegalNoticePage(): ReactNode {
  return <LegalPage name="legalNotice" />;
}
