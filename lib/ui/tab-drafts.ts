import { draftsNamed, draftStore, type DraftStore } from './drafts';
import { randomKey } from './random-key';
import { recall, remember } from './storage';

export interface OtherDraft<Value> {
  value: Value;
  /** Loads the page again with it. This tab's present draft stays stored. */
  open: () => void;
}

/**
 * The drafts of a form that may be open in several tabs. A tab starts from its own draft, or else
 * the latest. It never changes one that another tab has open or has changed, but goes on in a copy.
 */
export class TabDrafts<Value> implements DraftStore<Value> {
  /** The name of this tab's draft, and what this tab last knew it to hold. */
  private current?: { name: string; json: string; isOpenElsewhere?: boolean };
  private lock?: AbortController;
  private isClosed = false;

  constructor(
    private readonly memberId: string,
    private readonly form: string,
  ) {}

  read(): Value | undefined {
    const drafts = draftsNamed<Value>(this.memberId, this.form);
    const own = recall('sessionStorage', this.tabKey);
    const draft = drafts.find(({ name }) => name === own) ?? drafts[0];
    this.isClosed = false;
    if (draft) this.take(draft.name, JSON.stringify(draft.value));
    return draft?.value;
  }

  write(value: Value): void {
    const json = JSON.stringify(value);
    if (json === this.current?.json) return;
    const own = this.ownName();
    if (!own && this.isClosed) return;
    const name = own ?? `${this.form} ${randomKey()}`;
    draftStore(this.memberId, name).write(value);
    if (own && this.current) this.current.json = json;
    else this.take(name, json);
  }

  discard(): void {
    const own = this.ownName();
    if (own) draftStore(this.memberId, own).discard();
    this.current = undefined;
    this.lock?.abort();
  }

  others(): OtherDraft<Value>[] {
    return draftsNamed<Value>(this.memberId, this.form)
      .filter(({ name }) => name !== this.current?.name)
      .map(({ name, value }) => ({
        value,
        open: () => {
          remember('sessionStorage', this.tabKey, name);
          location.reload();
        },
      }));
  }

  /** For when the form leaves the screen. Late uploads may still add to its draft, but start none. */
  close(): void {
    this.isClosed = true;
    this.lock?.abort();
  }

  private get tabKey(): string {
    return `own draft ${this.memberId} ${this.form}`;
  }

  private ownName(): string | undefined {
    if (!this.current || this.current.isOpenElsewhere) return undefined;
    const { name, json } = this.current;
    return JSON.stringify(draftStore(this.memberId, name).read()) === json ? name : undefined;
  }

  private take(name: string, json: string): void {
    const current = { name, json, isOpenElsewhere: false };
    this.current = current;
    remember('sessionStorage', this.tabKey, name);
    this.lock?.abort();
    this.lock = new AbortController();
    holdLock(name, this.lock.signal, (isHeld) => (current.isOpenElsewhere = !isHeld));
  }
}

/** A lock ends with its tab, however that ends. Plain http has none, and there the change tells. */
function holdLock(name: string, signal: AbortSignal, report: (isHeld: boolean) => void): void {
  if (!('locks' in navigator)) return;
  const hold = async (): Promise<void> => {
    report(true);
    if (!signal.aborted) await new Promise((release) => signal.addEventListener('abort', release));
  };
  navigator.locks
    .request(name, { ifAvailable: true }, (lock) => {
      if (lock) return hold();
      report(false);
      return navigator.locks.request(name, { signal }, hold);
    })
    .catch(() => undefined);
}
