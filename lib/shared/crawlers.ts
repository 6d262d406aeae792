// Search engines, and the fetchers of link previews. Cubot is a make of phone.
const CRAWLER =
  /(?<!cu)bot\b|crawl|spider|slurp|externalhit|whatsapp|preview|inspectiontool|lighthouse/i;

export function isCrawler(userAgent = ''): boolean {
  return CRAWLER.test(userAgent);
}
