import type { Types } from 'mongoose';
import { DAY_MS } from '@/lib/shared/durations';
import type { Locale } from '@/lib/shared/locales';
import type { Shop } from '@/lib/users/shop';
import { RECORD_DAYS, type DecisionAction, type Excerpt, type ReportReason } from '../report';

/** A member, or an advert, review or shop of theirs, as it read at the time: it may change later. */
export interface Subject {
  memberId: string;
  username: string;
  advert?: { _id: string; name: string; description: string };
  /** `about` is the name of the member who was reviewed. */
  review?: { _id: string; stars: number; text: string; about: string };
  shop?: Pick<Shop, 'name' | 'about' | 'address'>;
}

/** A reported message's subject is its sender. The excerpt stays out of the decisions, which the sender may read. */
export type Reportable = Subject & { excerpt?: Excerpt };

export type Outcome = 'dismissed' | 'removed' | 'suspended';

export interface StoredReport {
  /** From `orderedId`. It is the reference that mails and commands use. */
  _id: Types.ObjectId;
  subject: Subject;
  excerpt?: Excerpt;
  /** Small copies of the excerpt's photos. They are read only when selected. */
  photos?: { _id: string; webp: Buffer }[];
  reason: ReportReason;
  details: string;
  /** `userId` is there when they were logged in, until they delete their account. */
  reporter: { name: string; email: string; locale: Locale; userId?: string };
  /** `reversed` once the measure that answered it has been undone. */
  status: 'open' | Outcome | 'reversed';
  /** On a reversed one, whose expiry counts from the reversal: when it was closed. */
  closedAt?: Date;
  createdAt: Date;
  expiresAt: Date;
}

export interface StoredDecision {
  _id: Types.ObjectId;
  action: DecisionAction;
  subject: Subject;
  reason?: string;
  /** The address of whoever took it, unless that was the operator. Never for the member's eyes. */
  moderator?: string;
  /** The removed advert, or one of the suspended member's, was waiting for a moderator. */
  wasHeld?: true;
  /** The reports that it answered. */
  reportIds: Types.ObjectId[];
  /** The earlier decision that it puts right. */
  reverses?: Types.ObjectId;
  reversedBy?: Types.ObjectId;
  createdAt: Date;
  expiresAt: Date;
}

/** The operator's export or erasure of a member. It outlives the account, so it holds no name. */
export interface DataRequest extends Omit<StoredDecision, 'action' | 'subject'> {
  action: 'export-user' | 'erase-user';
  subject: Pick<Subject, 'memberId'> & Partial<Subject>;
}

/** A rule's values in words. An empty one is none. */
export interface RuleChange {
  rule: string;
  from: string;
  to: string;
}

/** The one kind of entry that is about nobody. */
export interface RulesEntry extends Pick<
  StoredDecision,
  '_id' | 'moderator' | 'createdAt' | 'expiresAt'
> {
  action: 'change-rules';
  changes: RuleChange[];
  subject?: undefined;
}

export type MemberEntry = StoredDecision | DataRequest;
export type LogEntry = MemberEntry | RulesEntry;

export const RECORD_MS = RECORD_DAYS * DAY_MS;

export function recordExpiry(): Date {
  return new Date(Date.now() + RECORD_MS);
}
