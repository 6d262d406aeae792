import type { MessageKeys, NestedKeyOf } from 'use-intl/core';
import type { en } from '@/messages/en';
import type { Locale } from './locales';

export type Catalogue = typeof en;
export type MessageKey = MessageKeys<Catalogue, NestedKeyOf<Catalogue>>;
export type ErrorKey = Extract<MessageKey, `${string}.errors.${string}`>;

declare module 'use-intl/core' {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalogue;
  }
}

/** Lets a zod rule carry a catalogue key as its message, checked by the compiler. */
export function says(key: ErrorKey): { error: string } {
  return { error: key };
}
