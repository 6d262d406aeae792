'use client';

import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Moment } from '../moments';
import type { RoomContents, RoomState } from '../schema';
import { ClosedNotice } from './closed-notice';
import { Composer } from './composer';
import { ConnectionNotice } from './connection-notice';
import { Conversation } from './conversation';
import { MessageLog } from './message-log';
import { PhrasePicker } from './phrase-picker';
import { RoomHeader } from './room-header';
import styles from './room.module.css';
import type { TimelineEvent } from './timeline';
import { useConnection, type NewsListener } from './use-connection';
import { useOutbox } from './use-outbox';
import { useReturn } from './use-return';
import { useRoomState } from './use-room-state';
import { useVisibleHeight } from './use-visible-height';

interface RoomProps {
  room: RoomContents;
  readerId: string;
  /** Rendered above the messages. It gets the room's current state, which may be newer than `room`. */
  strip: (state: RoomState) => ReactNode;
  timelineEvents?: TimelineEvent[];
  moment?: Moment;
  isDelivery?: boolean;
  /** What an open deal comes to. Without one, the advert's price stands. */
  totalCents?: number;
  onNews?: NewsListener;
}

/** Needs the `adverts.status`, `chat`, `notifications.push`, `safety.block` and `safety.hints` messages. */
export function Room(props: RoomProps): ReactNode {
  const {
    room,
    readerId,
    strip,
    timelineEvents = [],
    moment = 'asking',
    isDelivery,
    totalCents,
    onNews,
  } = props;
  const frame = useVisibleHeight();
  const [state, refresh] = useRoomState(room);
  const { chat, other, isOwner, block, isSuspended } = state;
  const { _id: chatId, advertId: advert } = chat;
  const isFree = !advert.deleted && (totalCents ?? advert.priceCents) === 0;
  const otherName = other.username;
  const closed = isSuspended ? 'suspended' : block;

  const [conversation] = useState(() => new Conversation(chatId, readerId, room.latest));
  const { subscribe, snapshot, outbox } = conversation;
  const transcript = useSyncExternalStore(subscribe, snapshot, snapshot);
  const { messages, outgoing } = transcript;
  const [connection, reconnect] = useConnection(conversation, (news) => {
    refresh();
    onNews?.(news);
  });
  useOutbox(conversation);
  useReturn((what) => {
    void outbox.flush();
    // A socket that was open when the network went may not know yet that it is dead.
    if (what === 'network' || !['live', 'connecting'].includes(connection)) reconnect();
    else refresh();
  });

  useEffect(() => {
    const readIfShown = (): void => void (document.hidden || conversation.markRead());
    readIfShown();
    document.addEventListener('visibilitychange', readIfShown);
    return () => document.removeEventListener('visibilitychange', readIfShown);
  }, [conversation, messages]);

  // A suspension or a rename sends no event, so a refusal or a new message triggers the refresh.
  const last = messages.at(-1);
  const heard = last?.sender._id === other._id ? last : undefined;
  const refusals = outgoing.filter(({ failure }) => failure?.status === 403).length;
  const isRenamed = !!heard && heard.sender.username !== otherName;
  useEffect(() => {
    if (refusals > 0 || isRenamed) refresh();
  }, [refusals, isRenamed, refresh]);

  const said = messages.flatMap(({ sender, phrase }) => (sender._id === readerId && phrase) || []);
  const advertType = advert.deleted ? 'sell' : advert.type;
  return (
    <div ref={frame} className={styles.room} data-connection={connection}>
      <RoomHeader
        advert={advert}
        username={otherName}
        blocked={block === 'mine'}
        isOwner={isOwner}
      />
      <div className={styles.pinned}>{strip(state)}</div>
      <MessageLog
        {...{ conversation, transcript, timelineEvents, readerId, otherName }}
        offersPush={!closed}
      />
      <ConnectionNotice state={connection} onRetry={reconnect} />
      {closed && <ClosedNotice chatId={chatId} username={otherName} reason={closed} />}
      <Composer
        {...{ chatId, readerId }}
        hidden={!!closed}
        onSend={(...written) => outbox.add(...written)}
        phrases={
          <PhrasePicker
            situation={{
              moment,
              advertType,
              isOwner,
              isDelivery,
              isFree,
              heard: heard?.phrase,
              said,
            }}
            otherName={otherName}
            onPick={(phrase) => outbox.add({ phrase })}
          />
        }
      />
    </div>
  );
}
