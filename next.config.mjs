// Not TypeScript, or every server would load the compiler to read it.
import createNextIntlPlugin from 'next-intl/plugin';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // lib/site/front compresses.
  compress: false,
  // Photos are resized once, on upload.
  images: { unoptimized: true },
  // `tsc` runs in CI, so an operator's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Every reader gets titles and links in the head, so one cached page suits browsers and crawlers.
  htmlLimitedBots: /.*/,
  // A folder's name cannot be partly a parameter.
  rewrites: () => [{ source: '/sitemap-:name.xml', destination: '/sitemap.xml' }],
  // A page's code is loaded when it is first asked for, which saves a small server's memory.
  experimental: { preloadEntriesOnStart: false },
  serverExternalPackages: ['fontkit', 'heic-decode', 'nodemailer'],
};

export default createNextIntlPlugin('./lib/web/intl-request.ts')(config);
