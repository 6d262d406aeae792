import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { inspect } from '@/lib/photos/server/inspect';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { SiteLogo } from './model';

const ONLY = { _id: 'logo' };
// Four times the most room that the header gives it.
const LARGEST = { width: 640, height: 160 };
const WORDMARK_RATIO = 2;

export interface Logo {
  path: string;
  width: number;
  height: number;
  /** A wide logo is assumed to contain the site's name, and replaces it. */
  isWordmark: boolean;
}

export async function findLogo(): Promise<Logo | undefined> {
  const stored = await SiteLogo.findOne(ONLY, { png: 0 }).lean();
  if (!stored) return undefined;
  const { version, width, height } = stored;
  return {
    path: `/api/logo/${version}`,
    width,
    height,
    isWordmark: width >= height * WORDMARK_RATIO,
  };
}

/** Encoded anew as a PNG, which keeps its transparency and drops its metadata. */
export async function setLogo(file: File): Promise<void> {
  const bytes = Buffer.from(await file.arrayBuffer());
  await inspect(bytes);
  const { data: png, info } = await sharp(bytes)
    .autoOrient()
    .resize({ ...LARGEST, fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer({ resolveWithObject: true })
    .catch(() => {
      throw invalidField('image', 'operator.errors.logoUnreadable');
    });
  const version = createHash('sha256').update(png).digest('hex').slice(0, 24);
  const { width, height } = info;
  await SiteLogo.updateOne(ONLY, { version, width, height, png }, { upsert: true });
  await outdatePages();
}

export async function removeLogo(): Promise<void> {
  await SiteLogo.deleteOne(ONLY);
  await outdatePages();
}

export async function serveLogo(version: string): Promise<Response> {
  const logo = await SiteLogo.findOne({ version });
  if (!logo) throw new Refusal('NOT_FOUND', 'common.errors.notFound');
  return new Response(new Uint8Array(logo.png), {
    headers: {
      'content-type': 'image/png',
      'cache-control': 'public, max-age=31536000, immutable',
    },
  });
}
