import { useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import type { Catalogue } from '@/lib/shared/messages';
import { ExtraMessages } from '@/lib/ui/extra-messages';

type Section = {
  [Name in keyof Catalogue]: `${Name}.${keyof Catalogue[Name] & string}`;
}[keyof Catalogue];

interface MessagesProps {
  /** Whole namespaces, such as `chat`, or one section of one, such as `adverts.form`. */
  namespaces: (keyof Catalogue | Section)[];
  children: ReactNode;
}

/** Sends the browser only the messages that the client components below it use. */
export function Messages({ namespaces, children }: MessagesProps): ReactNode {
  const catalogue: Record<string, Record<string, unknown>> = useMessages();
  const picked: Record<string, Record<string, unknown>> = {};
  for (const path of namespaces) {
    const [name = '', section] = path.split('.');
    const all = catalogue[name];
    picked[name] = { ...picked[name], ...(section ? { [section]: all?.[section] } : all) };
  }
  return <ExtraMessages messages={picked}>{children}</ExtraMessages>;
}
