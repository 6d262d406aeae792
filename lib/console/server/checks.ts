import { createFormatter } from 'use-intl/core';
import { LEAST_FREE_BYTES } from '@/lib/platform/backup/automatic';
import type { MailFailure } from '@/lib/platform/mail/failures';
import { translate, type Values } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import type { MessageKey } from '@/lib/shared/messages';
import type { Vitals } from './vitals';

const LONGEST_WAIT_MS = 15 * 60_000;
const OLDEST_BACKUP_MS = 8 * 24 * 60 * 60_000;
const LOW_FREE_SHARE = 0.1;
const ABOUT_ONE_MAIL = ['MAIL FROM', 'RCPT TO', 'DATA'];

export interface Check<Name = 'mail' | 'queues' | 'backup' | 'disk' | 'adverts'> {
  name: Name;
  /** A warning is worth knowing, but a site may be run that way. */
  state: 'ok' | 'warning' | 'problem';
  text: string;
  fix?: string;
}

type CheckKey<Key = MessageKey> = Key extends `operator.checks.${infer Name}` ? Name : never;
type Finding = Omit<Check, 'name'>;
type Words = ReturnType<typeof wordsIn>;

function wordsIn(locale: Locale) {
  const format = createFormatter({ locale });
  const inUnit = (amount: number, unit: string): string =>
    format.number(amount, { style: 'unit', unit, maximumFractionDigits: 1 });
  return {
    t: (key: CheckKey, values?: Values) => translate(locale, `operator.checks.${key}`, values),
    ago: (moment: Date) => format.relativeTime(moment, new Date()),
    size: (bytes: number) =>
      bytes < 1e9 ? inUnit(bytes / 1e6, 'megabyte') : inUnit(bytes / 1e9, 'gigabyte'),
  };
}

export function codesOf({
  code,
  command,
  responseCode,
  enhancedCode,
  reason,
}: MailFailure): string {
  return [code, responseCode, enhancedCode, reason ?? command].filter(Boolean).join(' ');
}

/** Whether the failure is of the server or the login, and so affects every mail. */
const stopsAllMail = ({ command = '' }: MailFailure): boolean => !ABOUT_ONE_MAIL.includes(command);

function checkMail({ mail, queues }: Vitals, { t, ago }: Words): Finding {
  const { hasServer, trial, lastFailure, openFailure } = mail;
  const waiting = t('mailWaiting', {
    count: queues.find(({ name }) => name === 'mail')?.waiting ?? 0,
  });
  const latest =
    lastFailure && t('mailError', { error: codesOf(lastFailure), ago: ago(lastFailure.at) });
  const text = [waiting, latest].filter(Boolean).join(' ');
  if (mail.isRehearsal) return { state: 'warning', text: t('rehearsal'), fix: t('rehearsalFix') };
  if (!hasServer)
    return { state: 'warning', text: `${t('noServer')} ${text}`, fix: t('noServerFix') };

  // A connection test is more recent than the queue's last failure.
  const stop = trial ? trial.failure : openFailure;
  if (stop && stopsAllMail(stop)) {
    const cause = stop.code === 'EAUTH' ? 'login' : 'server';
    const failed = t(`${cause}Failed`, { error: codesOf(stop) });
    return { state: 'problem', text: `${failed} ${waiting}`, fix: t(`${cause}Fix`) };
  }
  if (trial?.failure?.kind === 'setup') {
    const refused = t('senderFailed', { error: codesOf(trial.failure) });
    return { state: 'problem', text: `${refused} ${text}`, fix: t('senderFix') };
  }
  if (!openFailure) return { state: 'ok', text };
  return openFailure.kind === 'setup' && !stopsAllMail(openFailure)
    ? { state: 'problem', text, fix: t('senderFix') }
    : { state: 'warning', text, fix: t('retryFix') };
}

function checkQueues({ queues }: Vitals, { t, ago }: Words): Finding {
  const stuck = queues.flatMap(({ name, waiting, since }) =>
    since && Date.now() - since.getTime() > LONGEST_WAIT_MS
      ? t('stuck', { name, count: waiting, ago: ago(since) })
      : [],
  );
  const failing = queues.flatMap(({ name, failing: count, error = '' }) =>
    count > 0 ? t('failing', { name, count, error }) : [],
  );
  if (failing.length > 0)
    return { state: 'problem', text: [...failing, ...stuck].join(' '), fix: t('failingFix') };
  if (stuck.length > 0) return { state: 'problem', text: stuck.join(' '), fix: t('stuckFix') };
  const postponed = queues.flatMap(({ name, postponed: count }) =>
    count > 0 ? t('postponed', { name, count }) : [],
  );
  if (postponed.length > 0)
    return { state: 'warning', text: postponed.join(' '), fix: t('failingFix') };
  const count = queues.reduce((sum, { waiting }) => sum + waiting, 0);
  return { state: 'ok', text: t('flowing', { count }) };
}

function checkBackup({ backup, automaticBackups }: Vitals, { t, ago, size }: Words): Finding {
  const { folder, failure, abandoned } = automaticBackups ?? {};
  const last = backup
    ? t('lastBackup', { ago: ago(backup.at), size: size(backup.bytes) })
    : t('noBackup');
  if (folder && failure) {
    const facts = { kind: failure.kind, ago: ago(failure.at), folder };
    const [text, fix] =
      'error' in failure
        ? [t('backupFailed', { ...facts, error: failure.error }), t('backupFailedFix')]
        : [
            t('backupSkipped', {
              ...facts,
              needed: size(failure.neededBytes),
              free: size(failure.freeBytes),
            }),
            t('backupSkippedFix'),
          ];
    return {
      state: failure.kind === 'nightly' ? 'problem' : 'warning',
      text: `${text} ${last}`,
      fix,
    };
  }

  const fix = folder ? t('nightlyFix', { folder }) : t('backupFix');
  if (!backup) return { state: 'warning', text: last, fix };
  if (Date.now() - backup.at.getTime() > OLDEST_BACKUP_MS)
    return { state: 'problem', text: last, fix };
  if (!folder || !abandoned) return { state: 'ok', text: last };
  const text = `${last} ${t('abandoned', { count: abandoned, folder })}`;
  return { state: 'warning', text, fix: t('abandonedFix') };
}

function checkDisk({ disk }: Vitals, { t, size }: Words): Finding {
  const { dataBytes, freeBytes, totalBytes } = disk;
  const data = t('dataSize', { size: size(dataBytes) });
  if (freeBytes === undefined || !totalBytes) return { state: 'ok', text: data };
  const text = `${t('freeSpace', { free: size(freeBytes), total: size(totalBytes) })} ${data}`;
  if (freeBytes < LEAST_FREE_BYTES) return { state: 'problem', text, fix: t('diskFix') };
  const isLow = freeBytes < totalBytes * LOW_FREE_SHARE;
  return isLow ? { state: 'warning', text, fix: t('diskFix') } : { state: 'ok', text };
}

function checkAdverts({ waitingAdverts: count }: Vitals, { t }: Words): Check[] {
  if (count === 0) return [];
  return [
    {
      name: 'adverts',
      state: 'warning',
      text: t('advertsWaiting', { count }),
      fix: t('advertsWaitingFix'),
    },
  ];
}

/** Judges the figures, and says what to do about each that is not as it should be. */
export function checkVitals(vitals: Vitals, locale: Locale): Check[] {
  const words = wordsIn(locale);
  return [
    { name: 'queues', ...checkQueues(vitals, words) },
    { name: 'mail', ...checkMail(vitals, words) },
    { name: 'disk', ...checkDisk(vitals, words) },
    { name: 'backup', ...checkBackup(vitals, words) },
    ...checkAdverts(vitals, words),
  ];
}
