export interface AdvertEntry {
  _id: string;
  ownerId: string;
  name: string;
  priceCents: number;
  sold: boolean;
  reserved?: boolean;
  photoIds: string[];
}

export interface MessageEntry {
  _id: string;
  chatId: string;
  senderId: string;
  text: string;
}

export interface DealEntry {
  _id: string;
  state: string;
  version: number;
  priceCents: number;
}

/** What the site has acknowledged, written down by those it answered. */
export function createLedger() {
  return {
    adverts: new Map<string, AdvertEntry>(),
    /** In the order of acknowledgement. */
    messages: [] as MessageEntry[],
    deals: new Map<string, DealEntry>(),
    /** Asking for a reset link has no key, so each try may have made one. */
    resets: [] as { userId: string; tries: number }[],
    departed: [] as { _id: string; username: string; token: string }[],
    writes: 0,
  };
}

export type Ledger = ReturnType<typeof createLedger>;
