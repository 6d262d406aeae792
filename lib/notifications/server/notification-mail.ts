import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { paths } from '@/lib/shared/paths';
import { SETTING_OF } from '../schema';
import { digestStep, ROWS_IN_A_DIGEST } from './digests';
import { BY_MEMBER, Notifications } from './model';
import { shownTo } from './queries';
import { worded } from './wording';

function mailStep(setting: 'favorites' | 'deals', minutes: number): () => Promise<boolean> {
  const kinds = Object.entries(SETTING_OF).flatMap(([kind, of]) => (of === setting ? kind : []));
  return digestStep({
    kind: setting,
    everyMs: minutes * 60_000,
    model: Notifications,
    only: { kind: { $in: kinds } },
    async write({ _id, username, language }, due, session) {
      const stored = await Notifications.find({ ...(await shownTo(_id)), ...due })
        .sort({ _id: -1 })
        .hint(BY_MEMBER)
        .session(session)
        .lean();
      const rows = await worded(stored.slice(0, ROWS_IN_A_DIGEST), language);
      if (!rows[0]) return undefined;
      const count = stored.length;
      const more = count - rows.length;
      const values = { setting, count, username, text: rows[0].text };
      return {
        subject: translate(language, 'notifications.digest.subject', values),
        blocks: [
          translate(language, 'notifications.digest.intro', values),
          ...rows.map(({ text, path }) => ({ link: text, url: absoluteUrl(path) })),
          ...(more > 0 ? [translate(language, 'notifications.digest.more', { count: more })] : []),
          {
            action: translate(language, 'notifications.digest.action'),
            url: absoluteUrl(paths.notifications),
          },
        ],
      };
    },
  });
}

export const mailFavorites = mailStep('favorites', 60);
// Someone is waiting for an answer.
export const mailDeals = mailStep('deals', 10);
