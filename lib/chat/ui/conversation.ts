import { callApi } from '@/lib/ui/api';
import { Listeners } from '@/lib/ui/listeners';
import type { Message, MessagePage } from '../schema';
import { keptOutgoing, type Outgoing } from './kept';
import { Outbox } from './outbox';
import { postOutgoing, TIMEOUT_MS } from './sending';

export interface Transcript {
  messages: Message[];
  outgoing: Outgoing[];
  hasEarlier: boolean;
  readByOther: number;
}

/** A room's messages. They may arrive in any order or twice, and are shown once each, in order. */
export class Conversation {
  readonly outbox: Outbox;
  private transcript: Transcript;
  /** The latest message with none missing before it. */
  private cursor?: Message;
  private readSeq = 0;
  private readonly listeners = new Listeners();

  constructor(
    readonly chatId: string,
    private readonly readerId: string,
    { messages, hasMore, readByOther }: MessagePage,
  ) {
    this.transcript = { messages, outgoing: [], hasEarlier: hasMore, readByOther };
    this.cursor = messages.at(-1);
    this.outbox = new Outbox(
      keptOutgoing(readerId, chatId),
      async (message) => this.receive(await postOutgoing(readerId, chatId, message)),
      (outgoing) => this.update({ outgoing }),
    );
  }

  readonly snapshot = (): Transcript => this.transcript;

  readonly subscribe = this.listeners.subscribe;

  /** Brings back unsent messages, except those that turn out to have arrived. */
  restore(): void {
    this.outbox.restore();
    this.confirm(this.transcript.messages);
  }

  receive(message: Message): void {
    if (message.seq === this.cursorSeq + 1) this.cursor = message;
    this.merge([message]);
    if (message.seq > this.cursorSeq) this.catchUp().catch(console.warn);
  }

  receiveReceipt(upTo: string): void {
    const read = this.transcript.messages.find(({ _id }) => _id === upTo);
    if (read) this.raiseReadByOther(read.seq);
    else this.catchUp().catch(console.warn);
  }

  async catchUp(): Promise<void> {
    const after = this.cursor?._id;
    const page = await this.load({ after });
    const last = page.messages.at(-1);
    if (last && last.seq > this.cursorSeq) this.cursor = last;
    this.merge(page.messages);
    if (page.hasMore && after) await this.catchUp();
    else if (page.hasMore) this.update({ hasEarlier: true });
  }

  async loadEarlier(): Promise<void> {
    const page = await this.load({ before: this.transcript.messages[0]?._id });
    this.merge(page.messages);
    this.update({ hasEarlier: page.hasMore });
  }

  /** Stops at a gap, so that a message which has not arrived stays unread. */
  async markRead(): Promise<void> {
    const last = this.transcript.messages.findLast(
      ({ seq, sender }) => seq <= this.cursorSeq && sender._id !== this.readerId,
    );
    if (!last || last.seq <= this.readSeq) return;
    this.readSeq = last.seq;
    const request = { ...this.request(), body: { upTo: last._id }, keepalive: true };
    await callApi('POST', '/api/chat/{id}/read', request).catch(() => (this.readSeq = 0));
  }

  private get cursorSeq(): number {
    return this.cursor?.seq ?? 0;
  }

  private request(): { params: { id: string }; signal: AbortSignal } {
    return { params: { id: this.chatId }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  }

  private async load(range: { after?: string; before?: string }): Promise<MessagePage> {
    const query = { markRead: false, ...range };
    const page = await callApi('GET', '/api/chat/{id}/messages', { ...this.request(), query });
    this.raiseReadByOther(page.readByOther);
    return page;
  }

  private merge(arrived: Message[]): void {
    const all = [...this.transcript.messages, ...arrived];
    const byId = new Map(all.map((message) => [message._id, message]));
    this.update({ messages: [...byId.values()].sort((a, b) => a.seq - b.seq) });
    this.confirm(arrived);
  }

  private confirm(stored: Message[]): void {
    const own = stored.filter(({ sender }) => sender._id === this.readerId);
    this.outbox.remove(own.map(({ clientId }) => clientId));
  }

  private raiseReadByOther(seq: number): void {
    if (seq > this.transcript.readByOther) this.update({ readByOther: seq });
  }

  private update(changes: Partial<Transcript>): void {
    this.transcript = { ...this.transcript, ...changes };
    this.listeners.notify();
  }
}
