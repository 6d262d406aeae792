import type { Locale } from '@/lib/shared/locales';

/** Language aids for a reader of the seller's text. */
export interface Reading {
  /** A line in the reader's language, for a name in the other. */
  summary?: string;
  /** Given only where it is not the page's own. */
  nameLanguage?: Locale;
  descriptionLanguage?: Locale;
}
