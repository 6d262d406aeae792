import type { MetadataRoute } from 'next';
import { settings } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';

export const dynamic = 'force-dynamic';

const PLASTER = '#F5F3EC';

export default function manifest(): MetadataRoute.Manifest {
  const name = settings().SITE_NAME;
  return {
    id: paths.home,
    name,
    short_name: name,
    start_url: paths.home,
    display: 'standalone',
    background_color: PLASTER,
    theme_color: PLASTER,
    // The ticket stays within the middle that a mask leaves, so one picture serves both purposes.
    icons: (['any', 'maskable'] as const).flatMap((purpose) =>
      [192, 512].map((size) => ({
        src: `/icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
}
