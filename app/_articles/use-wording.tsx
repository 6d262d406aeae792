import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { KEPT_DAYS } from '@/lib/chat/limits';
import { REVIEW_MS } from '@/lib/deals/limits';
import { backupFolder, UPGRADE_BACKUP_DAYS } from '@/lib/platform/backup/folder';
import { policy } from '@/lib/platform/rules';
import { settings } from '@/lib/platform/settings';
import { EARLIER_MESSAGES, RECORD_DAYS } from '@/lib/safety/report';
import { DAY_MS } from '@/lib/shared/durations';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';

const LINKS = {
  about: `${paths.about}#rules`,
  contact: paths.contact,
  privacy: paths.privacy,
  safety: paths.safety,
  profile: paths.profile,
  forgot: paths.forgotPassword,
  geonames: 'https://www.geonames.org/',
  ign: 'https://www.ign.es/',
  ine: 'https://www.ine.es/',
  licence: 'https://creativecommons.org/licenses/by/4.0/',
  aepd: 'https://www.aepd.es/',
};

const TAGS = Object.fromEntries(
  Object.entries(LINKS).map(([tag, href]) => [
    tag,
    (words: ReactNode) => <Link href={href}>{words}</Link>,
  ]),
);

/** Translates a key under `pages`, with the links and values that those texts may use. */
export function useWording(): (key: string) => ReactNode {
  const t = useTranslations('pages') as unknown as {
    rich: (key: string, values: object) => ReactNode;
  };
  const { visibility, approval, moderators } = policy();
  const values = {
    site: settings().SITE_NAME,
    visibility,
    approval,
    hasModerators: String(moderators.length > 0),
    provider: settings().OIDC_NAME ?? '',
    reviewDays: REVIEW_MS / DAY_MS,
    chatDays: KEPT_DAYS,
    recordDays: RECORD_DAYS,
    backupsKept: backupFolder() ? settings().BACKUPS_KEPT : 0,
    upgradeBackupDays: UPGRADE_BACKUP_DAYS,
    earlierMessages: EARLIER_MESSAGES,
  };
  return (key) => t.rich(key, { ...values, ...TAGS });
}
