import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import type { Advert } from '@/lib/adverts/schema';
import { MOST_CROPPED, type Size } from '@/lib/photos/photo';
import { servePhoto } from '@/lib/photos/server/serve';
import { projectPath } from '@/lib/platform/project-path';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { formatAskingPrice } from '@/lib/shared/money';
import { drawBadge, drawTicket, type Colours } from './ticket';

const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 28;
/** The longest price just fits in the middle square. */
const TICKET_SIZE = 60;
/** Small previews show only the square in the middle. */
const MIDDLE = (WIDTH - HEIGHT) / 2;
const PLASTER = [245, 243, 236];

const BADGES = {
  'adverts.status.sold': { ink: '#fff', ground: '#1e2622' },
  'adverts.status.reserved': { ink: '#6b4a00', ground: '#fbedc4' },
  'common.types.buy': { ink: '#24479a', ground: '#e1e8f7' },
} satisfies Record<string, Colours>;

/** All that a picture shows. */
interface Contents {
  photoId?: string;
  price: string;
  badge?: { label: string; colours: Colours };
}

function badgeOf({ sold, reserved, type }: Advert): keyof typeof BADGES | undefined {
  if (sold) return 'adverts.status.sold';
  if (type === 'buy') return 'common.types.buy';
  return reserved ? 'adverts.status.reserved' : undefined;
}

function contentsOf(advert: Advert, locale: Locale): Contents {
  const badge = badgeOf(advert);
  return {
    photoId: advert.images[0]?._id,
    price: formatAskingPrice(advert, locale),
    badge: badge && { label: translate(locale, badge), colours: BADGES[badge] },
  };
}

function stampOf(contents: Contents): string {
  return createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 16);
}

async function readPicture(photoId: string | undefined): Promise<Buffer> {
  if (photoId)
    return Buffer.from(await (await servePhoto(photoId, 'medium.webp', null)).arrayBuffer());
  return readFile(/* turbopackIgnore: true */ projectPath('public/art/no-photo.svg'));
}

/** As large as the picture allows: filling it when that crops little, and else whole. */
function frameOf({ width, height }: Size): Size {
  const scale = Math.min(WIDTH / width, HEIGHT / height);
  const whole = { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
  const fills = whole.width * whole.height >= WIDTH * HEIGHT * (1 - MOST_CROPPED);
  return fills ? { width: WIDTH, height: HEIGHT } : whole;
}

/** The photo's average colour, blended towards the page's background. */
async function backgroundOf(picture: Buffer): Promise<string> {
  const average = await sharp(picture).resize(1, 1, { fit: 'fill' }).raw().toBuffer();
  return `rgb(${PLASTER.map((level, at) => Math.round(level * 0.7 + (average[at] ?? 0) * 0.3)).join()})`;
}

function labelsOf({ price, badge }: Contents): Buffer {
  const left = MIDDLE + MARGIN / 2;
  const ticket = drawTicket(price, TICKET_SIZE, WIDTH - 2 * left);
  const place = (top: number, svg: string): string =>
    `<g transform="translate(${left} ${top})">${svg}</g>`;
  const labels =
    place(HEIGHT - MARGIN - ticket.height, ticket.svg) +
    (badge ? place(MARGIN, drawBadge(badge.label, 44, badge.colours)) : '');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${labels}</svg>`,
  );
}

async function draw(contents: Contents): Promise<Buffer> {
  const picture = await readPicture(contents.photoId);
  const { width, height } = frameOf(await sharp(picture).metadata());
  const [left, top] = [Math.floor((WIDTH - width) / 2), Math.floor((HEIGHT - height) / 2)];
  const background = await backgroundOf(picture);
  return sharp(picture)
    .resize(width, height)
    .extend({ left, top, right: WIDTH - width - left, bottom: HEIGHT - height - top, background })
    .composite([{ input: labelsOf(contents) }])
    .jpeg({ quality: 82 })
    .toBuffer();
}

/** Cached, because a link in a group chat is fetched by every member's app at once. */
const pictures = new LRUCache<string, Buffer, Contents>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: ({ length }) => length,
  fetchMethod: (_stamp, _stale, { context }) => draw(context),
});

/** The JPEG that messengers show for an advert's link. */
export function previewPicture(advert: Advert, locale: Locale): Promise<Buffer> {
  const context = contentsOf(advert, locale);
  return pictures.forceFetch(stampOf(context), { context });
}

/** Its address changes with what it shows, because messengers keep a picture for weeks. */
export function previewOf(
  advert: Advert,
  locale: Locale,
): Size & { url: string; type: string; alt: string } {
  const url = absoluteUrl(
    `/previews/${advert._id}/${locale}-${stampOf(contentsOf(advert, locale))}.jpg`,
  );
  return { url, width: WIDTH, height: HEIGHT, type: 'image/jpeg', alt: advert.name };
}
