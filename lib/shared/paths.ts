import { LOCALES, type Locale } from './locales';
import { stripAccents } from './text';

const ROUTE_WORDS = new Set(['update', 'delete', 'toggle-sold', 'toggle-reserved']);

export function slugOf(name: string): string {
  const slug = stripAccents(name.toLowerCase())
    .replace(/\s+/g, '-')
    .replace(/[^a-z0-9-]/g, '');
  if (!/[a-z0-9]/.test(slug)) return 'advert';
  return ROUTE_WORDS.has(slug) ? `${slug}-advert` : slug;
}

/** Every page's address is built here. */
export const paths = {
  home: '/',
  adverts: '/adverts',
  feed: (query?: URLSearchParams, owner?: string): string =>
    withQuery(
      '/adverts.atom',
      new URLSearchParams([...(query ?? []), ...(owner ? [['owner', owner]] : [])]),
    ),
  newAdvert: '/adverts/new',
  copyAdvert: (advertId: string): string => `/adverts/new?copy=${advertId}`,
  manyAdverts: '/adverts/new/many',
  advert: (advert: { _id: string; name: string }): string =>
    `/adverts/${advert._id}/${slugOf(advert.name)}`,
  updateAdvert: (advertId: string): string => `/adverts/${advertId}/update`,
  deleteAdvert: (advertId: string): string => `/adverts/${advertId}/delete`,
  seller: (username: string): string => `/users/${encodeURIComponent(username)}`,
  /** Leads to a member's page, whatever their name is by then. */
  shortLink: (code: string): string => `/u/${code}`,
  /** The folders of the pages for search engines, whose addresses name their language. */
  shelves: { en: '/second-hand', es: '/segunda-mano' },
  login: '/login',
  register: '/register',
  invitation: (code: string): string => `/register?invitation=${encodeURIComponent(code)}`,
  /** Shown at the address of any page that a members-only site keeps from a visitor. */
  restricted: '/restricted',
  /** Where a newcomer from the provider of single sign-on picks a username. */
  signOnRegister: '/register/sso',
  forgotPassword: '/forgot-password',
  resetPassword: (token: string): string => `/reset-password/${token}`,
  profile: '/my-profile',
  myAdverts: '/myAdverts',
  sellingOptions: '/myAdverts/options',
  deliveryTerms: '/myAdverts/delivery',
  shopSettings: '/myAdverts/shop',
  poster: '/myAdverts/poster',
  tickets: '/myAdverts/tickets',
  imports: '/myAdverts/import',
  import: (importId: string): string => `/myAdverts/import/${importId}`,
  helpers: '/helpers',
  favorites: '/favorites',
  plans: '/plans',
  newPlan: '/plans/new',
  plan: (planId: string): string => `/plans/${planId}`,
  sharedPlan: (token: string): string => `/plans/shared/${token}`,
  chats: '/my-chats',
  advertChat: (advertId: string): string => `/chat/advert/${advertId}`,
  chatRoom: (chatId: string): string => `/chat/room/${chatId}`,
  deals: '/deals',
  deal: (dealId: string): string => `/deals/${dealId}`,
  sellersDay: (day?: string): string => (day ? `/deals/day?day=${day}` : '/deals/day'),
  interest: (advertId: string): string => `/deals/advert/${advertId}`,
  notifications: '/notifications',
  /** The adverts of one row of alerts. */
  matches: '/notifications/matches',
  searches: '/searches',
  noticeSettings: '/my-profile#notices',
  signOnSettings: '/my-profile#sign-on',
  confirmEmail: (token: string): string => `/confirm-email/${token}`,
  unsubscribe: (token: string): string => `/unsubscribe/${token}`,
  report: (
    subject:
      { advertId: string } | { username: string } | { reviewId: string } | { messageId: string },
  ): string => `/report?${new URLSearchParams(subject).toString()}`,
  about: '/about',
  aboutReviews: '/about#reviews',
  listOrder: '/about#order',
  /** The version only makes a browser ask again. */
  icon: (name: string, version?: string): string =>
    `/icons/${name}.png${version ? `?v=${version}` : ''}`,
  banner: (version: string): string => `/banners/${version}.webp`,
  contact: '/contact',
  privacy: '/privacy',
  safety: '/safety',
  terms: '/terms',
  legalNotice: '/legal-notice',
  console: '/console',
  consoleLogin: '/console/enter',
  consoleEnded: '/console/enter/ended',
  consoleEntry: (token: string): string => `/console/enter/${token}`,
  consoleReports: '/console/reports',
  consoleResults: '/console/results',
  consoleSales: '/console/sales',
  consoleWaiting: '/console/waiting',
  consoleFind: '/console/find',
  consoleRecord: (reference: string): string => `/console/find?q=${reference}`,
  consoleMember: (memberId: string): string => `/console/members/${memberId}`,
  consoleAdvert: (advertId: string): string => `/console/adverts/${advertId}`,
  consoleLog: '/console/log',
  consoleModerators: '/console/moderators',
  consoleSite: '/console/site',
  consoleAccess: '/console/access',
  consoleRegion: '/console/region',
  notFound: '/404',
} as const;

export function withQuery(path: string, query: URLSearchParams): string {
  const text = query.toString();
  return text ? `${path}?${text}` : path;
}

/** Shelves have an address in each language. Every other page follows its reader. */
export function languageOfPath(path: string): Locale | undefined {
  return LOCALES.find((locale) => `${path}/`.startsWith(`${paths.shelves[locale]}/`));
}
