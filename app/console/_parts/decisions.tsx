import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withPresent } from '@/lib/console/server/records';
import { DecisionButton } from '@/lib/console/ui/decision-button';
import type { LogEntry } from '@/lib/safety/server/stored';
import { Actions } from '@/lib/ui/page';
import { List } from './lists';
import { Moment } from './moment';
import styles from './parts.module.css';
import { SubjectLine, type SubjectProps } from './subject';

/** A review has no page of its own, so its removal is undone from the log. */
function Reinstate({ subject: { review }, present }: SubjectProps): ReactNode {
  const { member, isReviewRemoved } = present;
  if (!review || !member || !isReviewRemoved) return null;
  const reader = { name: member.username, language: member.language };
  return (
    <Actions>
      <DecisionButton action="reinstate-review" target={review._id} reader={reader} />
    </Actions>
  );
}

export async function Decisions({ decisions }: { decisions: LogEntry[] }): Promise<ReactNode> {
  const [t, listed] = await Promise.all([getTranslations(), withPresent(decisions)]);
  return (
    <List>
      {listed.map(({ _id, action, subject, present, reason, createdAt }) => (
        <li key={_id.toString()} className={styles.card}>
          <div className={styles.stack}>
            <p className={styles.line}>
              <strong>{t(`operator.actions.done.${action}`)}</strong>
              <span className="small-print">
                <Moment at={createdAt} />
              </span>
            </p>
            <SubjectLine subject={subject} present={present} />
            {subject.review?.text && <p className={styles.words}>{subject.review.text}</p>}
            {reason && <blockquote className={styles.quote}>{reason}</blockquote>}
            <p className="small-print">
              {t('safety.mail.reference', { reference: _id.toString() })}
            </p>
          </div>
          {action === 'remove-review' && <Reinstate subject={subject} present={present} />}
        </li>
      ))}
    </List>
  );
}
