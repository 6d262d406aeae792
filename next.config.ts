import type { NextConfig } from 'next';
import createNextIntlPlugin from 'next-intl/plugin';

const config: NextConfig = {
  poweredByHeader: false,
  // lib/site/front compresses, once for a page that it keeps.
  compress: false,
  // Photos are resized once, on upload.
  images: { unoptimized: true },
  // `tsc` runs in CI, so an operator's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Every reader gets titles and links in the head, so one cached page suits browsers and crawlers.
  htmlLimitedBots: /.*/,
  // A folder's name cannot be partly a parameter.
  rewrites: () => [{ source: '/sitemap-:name.xml', destination: '/sitemap.xml' }],
  serverExternalPackages: ['fontkit', 'heic-decode', 'nodemailer'],
};

export default createNextIntlPlugin('./lib/web/intl-request.ts')(config);
