import { METRICS_PATH } from './metrics';
import { builtRoutes } from './next-formats';
import { PHOTO_PATH } from './photos';

/** Names a path by its route, of which there are few, and none with anyone's name or token in it. */
export function createRouteNames(
  root: string,
  isFile: (path: string) => boolean,
): (path: string) => string {
  const { fixed, patterns } = builtRoutes(root);
  return (path) => {
    if (fixed.has(path) || path === METRICS_PATH) return path;
    if (PHOTO_PATH.test(path)) return '/photos/[id]/[file]';
    return (
      patterns.find(({ pattern }) => pattern.test(path))?.name ?? (isFile(path) ? 'file' : 'other')
    );
  };
}
