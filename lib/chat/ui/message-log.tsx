import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { FailureNotice } from '@/lib/ui/failure';
import { useSubmission } from '@/lib/ui/use-submission';
import type { Message } from '../schema';
import { Bubble, Delivered, Undelivered } from './bubble';
import type { Conversation, Transcript } from './conversation';
import styles from './message-log.module.css';
import { useDates } from './use-dates';

interface MessageLogProps {
  conversation: Conversation;
  transcript: Transcript;
  readerId: string;
  otherName: string;
}

export function MessageLog({
  conversation,
  transcript,
  readerId,
  otherName,
}: MessageLogProps): ReactNode {
  const t = useTranslations('chat.room');
  const dates = useDates();
  const earlier = useSubmission();
  const scroller = useRef<HTMLDivElement>(null);
  const { messages, outgoing, hasEarlier, readByOther } = transcript;
  const latestSeq = messages.at(-1)?.seq ?? 0;
  const [seqAtOpening] = useState(latestSeq);

  // The scroller is laid out from the bottom, so its origin is the latest message.
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [latestSeq, outgoing.length]);

  function rowsOf(message: Message, index: number): ReactNode[] {
    const { _id, seq, text, sender, clientId, createdAt } = message;
    const previous = messages[index - 1];
    const day = dates?.day(createdAt);
    const isOwn = sender._id === readerId;
    const isHistory = seq <= seqAtOpening;
    const status = seq <= readByOther ? 'read' : 'sent';
    return [
      day && day !== (previous && dates?.day(previous.createdAt)) && (
        <h2 key={`day-${_id}`} className={styles.day} aria-live="off">
          {day}
        </h2>
      ),
      // Sharing its key with the unconfirmed copy keeps screen readers from reading it twice.
      <Bubble
        key={(isOwn && clientId) || _id}
        text={text}
        from={isOwn ? undefined : sender.username}
        isHistory={isHistory}
      >
        <Delivered
          moment={createdAt}
          time={dates?.time(createdAt)}
          status={isOwn ? status : undefined}
        />
      </Bubble>,
    ];
  }

  const rows = [
    ...messages.flatMap(rowsOf),
    ...outgoing.map((one) => (
      <Bubble key={one.clientId} text={one.text}>
        <Undelivered
          failure={one.failure}
          onRetry={() => conversation.post(one)}
          onDiscard={() => conversation.discard(one)}
        />
      </Bubble>
    )),
  ];

  return (
    <div
      ref={scroller}
      className={styles.scroller}
      role="group"
      aria-label={t('history')}
      tabIndex={0}
    >
      <div className={styles.content}>
        <div className={styles.start}>
          {hasEarlier && (
            <Button
              variant="quiet"
              small
              busy={earlier.busy}
              onClick={() => void earlier.send(() => conversation.loadEarlier())}
            >
              {t('earlier')}
            </Button>
          )}
          <FailureNotice failure={earlier.failure} onClose={() => earlier.setFailure(null)} />
        </div>
        {rows.length === 0 && (
          <div className={styles.empty}>
            <img src="/art/empty-chairs.svg" alt="" width={160} height={120} />
            <p>{t('empty', { username: otherName })}</p>
          </div>
        )}
        <div role="log" aria-live="polite" aria-label={t('conversation')} className={styles.log}>
          {rows}
        </div>
      </div>
    </div>
  );
}
