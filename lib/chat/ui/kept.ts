import type { Photo } from '@/lib/photos/photo';
import type { ApiError } from '@/lib/ui/api';
import { draftNames, draftStore, type DraftStore } from '@/lib/ui/drafts';
import type { Phrase } from '../phrases';

const UNSENT = 'unsent ';

export interface Written {
  text?: string;
  phrase?: Phrase;
  /** Uploaded already. */
  photo?: Photo;
}

/** A message that the server has not confirmed. */
export interface Outgoing extends Written {
  clientId: string;
  writtenAt: number;
  failure?: ApiError;
  /** It waits for its writer to try again or discard it. */
  isHeld?: boolean;
}

export function keptDraft(memberId: string, chatId: string): DraftStore<Written> {
  return draftStore(memberId, `chat ${chatId}`);
}

export function keptOutgoing(memberId: string, chatId: string): DraftStore<Outgoing[]> {
  return draftStore(memberId, UNSENT + chatId);
}

export function chatsWithOutgoing(memberId: string): string[] {
  return draftNames(memberId).flatMap((name) =>
    name.startsWith(UNSENT) ? name.slice(UNSENT.length) : [],
  );
}
