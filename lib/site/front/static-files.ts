import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import { log } from '@/lib/platform/log';
import { answerOf, etagOf, type Answer } from './answer';
import { compressThoroughly, isCompressible } from './compression';
import { POLICY_HEADER } from './security-headers';

const TYPES: Partial<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.ico': 'image/x-icon',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json; charset=utf-8',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

const FOLDERS = [
  // The build names these after their content.
  { folder: '.next/static', prefix: '/_next/static/', caching: 'max-age=31536000, immutable' },
  { folder: 'public', prefix: '/', caching: 'max-age=3600, stale-while-revalidate=604800' },
];

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

/**
 * The build's files and `public/`, held in memory from the start: no request names a path on disk,
 * and a rebuild cannot take a running site's scripts away.
 */
export function loadStaticFiles(root: string): (path: string) => Answer | undefined {
  const files = new Map<string, Answer>();
  for (const { folder, prefix, caching } of FOLDERS) {
    for (const name of filesIn(join(root, folder))) {
      const body = readFileSync(join(root, folder, name));
      const headers = {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        'cache-control': `public, ${caching}`,
        etag: etagOf(body),
        // A worker runs under the policy of its own file.
        ...(name === 'service-worker.js' && { [POLICY_HEADER]: "default-src 'self'" }),
      };
      files.set(prefix + name.replaceAll(sep, '/'), answerOf(200, headers, body));
    }
  }

  const asked = new Set<Answer>();
  let queue = Promise.resolve();

  /** One file at a time, while its first readers get a quickly compressed copy. */
  function improve(file: Answer): void {
    asked.add(file);
    if (!isCompressible(file.headers['content-type'], file.body)) return;
    queue = queue
      .then(async () => void (file.compressed.br = await compressThoroughly(file.body)))
      .catch((error: unknown) => log.warn({ err: error }, 'A file could not be compressed'));
  }

  return (path) => {
    const file = files.get(decodeURIComponent(path));
    if (file && !asked.has(file)) improve(file);
    return file;
  };
}
