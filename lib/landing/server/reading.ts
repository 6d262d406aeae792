import { LRUCache } from 'lru-cache';
import type { Reading } from '@/lib/adverts/reading';
import type { Advert } from '@/lib/adverts/schema';
import { translate } from '@/lib/platform/translate';
import { languagesOf } from '@/lib/search/text/language';
import { summaryOf } from '@/lib/search/text/summary';
import type { Locale } from '@/lib/shared/locales';

/** Cached, because a list is rendered again after every write, mostly with the same adverts. */
const readings = new LRUCache<string, Reading, { advert: Advert; locale: Locale }>({
  max: 5000,
  memoMethod(_key, _stale, { context: { advert, locale } }) {
    const { name, description } = languagesOf(advert);
    const text = summaryOf(advert, locale);
    return {
      ...(text && { summary: translate(locale, 'landing.summary', { text }) }),
      ...(name && name !== locale && { nameLanguage: name }),
      ...(description && description !== locale && { descriptionLanguage: description }),
    };
  },
});

export function readingOf(advert: Advert, locale: Locale): Reading {
  return readings.memo(`${locale} ${advert._id} ${advert.version}`, {
    context: { advert, locale },
  });
}
