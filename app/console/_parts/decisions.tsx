import type { Types } from 'mongoose';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withPresent, type Present } from '@/lib/console/server/records';
import { DecisionButton } from '@/lib/console/ui/decision-button';
import type { RuleName } from '@/lib/rules/schema';
import { valueInWords } from '@/lib/rules/server/wording';
import type { LogEntry, MemberEntry, RulesEntry } from '@/lib/safety/server/stored';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { Link } from '@/lib/ui/link';
import { Actions } from '@/lib/ui/page';
import { List } from './lists';
import { Moment } from './moment';
import styles from './parts.module.css';
import { ShopWords } from './shop';
import { SubjectLine } from './subject';

/** What would reverse a measure, and on what, while it is in force. */
function reversalOf(
  { action, subject }: MemberEntry,
  { member, advert, isReviewRemoved }: Present,
) {
  if (action === 'remove-advert' && advert?.removed)
    return ['reinstate-advert', advert._id] as const;
  if (action === 'remove-review' && subject.review && isReviewRemoved)
    return ['reinstate-review', subject.review._id] as const;
  if (action === 'remove-shop' && member?.removedShop)
    return ['reinstate-shop', member._id] as const;
  if (action === 'suspend-user' && member?.suspended)
    return ['reinstate-user', member._id] as const;
  return [];
}

interface DecisionProps {
  entry: MemberEntry;
  present: Present;
  /** The id of what the page is about, which has its own buttons. */
  within?: string;
}

/** Leads to the other half of a reversal, or offers one. */
function Sequel({ entry, present, within }: DecisionProps): ReactNode {
  const t = useTranslations('moderators');
  const {
    reverses,
    reversedBy,
    reportIds: [reportId],
  } = entry;
  const { member } = present;
  const linkTo = (id: Types.ObjectId, text: string): ReactNode => (
    <p>
      <Link href={paths.consoleRecord(id.toString())}>{text}</Link>
    </p>
  );
  if (reversedBy) return linkTo(reversedBy, t('seeReversal'));
  if (reverses) return linkTo(reverses, t('seeReversed'));
  if (entry.action === 'dismiss-report' && reportId) return linkTo(reportId, t('seeReport'));
  const [action, target] = reversalOf(entry, present);
  if (!action || !member || target === within) return null;
  const reader = { name: member.username, language: member.language };
  return (
    <Actions>
      <DecisionButton action={action} target={target} reader={reader} small />
    </Actions>
  );
}

function Entry({ entry, children }: { entry: LogEntry; children: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.stack}>
      <p className={styles.line}>
        <strong>{t(`operator.actions.done.${entry.action}`)}</strong>
        {'reversedBy' in entry && entry.reversedBy && (
          <Badge tone="plain">{t('moderators.reversed')}</Badge>
        )}
        <span className="small-print">
          <Moment at={entry.createdAt} />
        </span>
      </p>
      {children}
      <p className="small-print">
        {entry.moderator
          ? t('moderators.by', { address: entry.moderator })
          : t('moderators.byOperator')}
        <br />
        {t('safety.mail.reference', { reference: entry._id.toString() })}
      </p>
    </div>
  );
}

function RuleChanges({ entry }: { entry: RulesEntry }): ReactNode {
  const t = useTranslations('rules');
  const locale = useLocale();
  return (
    <Entry entry={entry}>
      {entry.changes.map(({ rule, from, to }) => (
        <p key={rule}>
          {t('changed', {
            rule: t(`form.names.${rule as RuleName}`),
            from: valueInWords(rule, from, locale),
            to: valueInWords(rule, to, locale),
          })}
        </p>
      ))}
    </Entry>
  );
}

function Decision({ entry, present, within }: DecisionProps): ReactNode {
  const { subject, reason } = entry;
  return (
    <>
      <Entry entry={entry}>
        <SubjectLine subject={subject} present={present} />
        {subject.review?.text && <p className={styles.words}>{subject.review.text}</p>}
        {subject.shop && <ShopWords shop={subject.shop} />}
        {reason && <blockquote className={styles.quote}>{reason}</blockquote>}
      </Entry>
      <Sequel {...{ entry, present, within }} />
    </>
  );
}

export async function Decisions({
  decisions,
  within,
}: { decisions: LogEntry[] } & Pick<DecisionProps, 'within'>): Promise<ReactNode> {
  const aboutMembers = await withPresent(
    decisions.filter((entry) => entry.action !== 'change-rules'),
  );
  const presents = new Map(aboutMembers.map(({ _id, present }) => [_id, present]));
  return (
    <List>
      {decisions.map((entry) => (
        <li key={entry._id.toString()} className={styles.card}>
          {entry.action === 'change-rules' ? (
            <RuleChanges entry={entry} />
          ) : (
            <Decision entry={entry} present={presents.get(entry._id) ?? {}} within={within} />
          )}
        </li>
      ))}
    </List>
  );
}
