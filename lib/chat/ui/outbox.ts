import { DAY_MS } from '@/lib/shared/durations';
import type { ApiError } from '@/lib/ui/api';
import type { DraftStore } from '@/lib/ui/drafts';
import { randomKey } from '@/lib/ui/random-key';
import type { Outgoing, Written } from './kept';

/** An unsent message older than this is not sent without asking. */
const STALE_MS = DAY_MS;

type Change = (messages: Outgoing[]) => Outgoing[];

function mayPass({ status, serverCode }: ApiError): boolean {
  return [0, 401, 408, 429].includes(status) || status >= 500 || serverCode === 'NAME_CHANGED';
}

const changing =
  (which: (one: Outgoing) => boolean, changes: Partial<Outgoing>): Change =>
  (messages) =>
    messages.map((one) => (which(one) ? { ...one, ...changes } : one));

/** Stores unsent messages and retries them in order. The `clientId` makes a retry safe. */
export class Outbox {
  private messages: Outgoing[] = [];
  private isSending = false;

  constructor(
    private readonly store: DraftStore<Outgoing[]>,
    private readonly post: (message: Outgoing) => Promise<void>,
    private readonly onChange?: (messages: Outgoing[]) => void,
  ) {}

  /** Takes over what an earlier page or another tab has kept. */
  restore(): void {
    this.show(() => this.store.read() ?? []);
  }

  add(...written: Written[]): void {
    const added = written.map((one) => ({ ...one, clientId: randomKey(), writtenAt: Date.now() }));
    this.keep((messages) => [...messages, ...added]);
    void this.flush();
  }

  remove(clientIds: (string | undefined)[]): void {
    const isRemoved = ({ clientId }: Outgoing): boolean => clientIds.includes(clientId);
    if (!this.messages.some(isRemoved)) return;
    this.keep((messages) => messages.filter((one) => !isRemoved(one)));
  }

  retry({ clientId }: Outgoing): void {
    const afresh = { isHeld: false, failure: undefined, writtenAt: Date.now() };
    this.keep(changing((one) => one.clientId === clientId, afresh));
    void this.flush();
  }

  async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    let next = this.first;
    while (next && (await this.send(next))) next = this.first;
    this.isSending = false;
  }

  private get first(): Outgoing | undefined {
    return this.messages.find(({ isHeld }) => !isHeld);
  }

  /** False after a temporary failure, which the remaining messages must wait behind. */
  private async send(next: Outgoing): Promise<boolean> {
    const isNext = ({ clientId }: Outgoing): boolean => clientId === next.clientId;
    if (Date.now() - next.writtenAt > STALE_MS) {
      this.keep(changing(isNext, { isHeld: true, failure: undefined }));
      return true;
    }
    try {
      await this.post(next);
      this.remove([next.clientId]);
    } catch (error) {
      const failure = error as ApiError;
      if (!mayPass(failure)) this.keep(changing(isNext, { isHeld: true, failure }));
      else if (this.messages.some(isNext)) {
        this.show(changing(({ isHeld }) => !isHeld, { failure }));
        return false;
      }
    }
    return true;
  }

  private show(change: Change): void {
    this.messages = change(this.messages);
    this.onChange?.(this.messages);
  }

  /** The store is changed rather than replaced, since other tabs write to it too. */
  private keep(change: Change): void {
    const kept = change(this.store.read() ?? []);
    if (kept.length > 0) this.store.write(kept);
    else this.store.discard();
    this.show(change);
  }
}
