import { routeFiles } from '@/lib/testing/api';
import { allCalls } from '../openapi';
import { allowedMethods } from './allowed-methods';

const paths = [
  ...allCalls.map(({ path }) => path.replace(/\{\w+\}/g, 'x')),
  '/api/auth/csrf',
  '/api/adverts/x/a/b',
];

test.each([...new Set(paths)])('%s allows what its route file answers', async (path) => {
  const { file } = routeFiles.find(({ pattern }) => pattern.test(path))!;
  const exported = Object.keys(await import(`../../../${file}`)).filter((name) =>
    /^[A-Z]+$/.test(name),
  );
  const allowed = allowedMethods(path).split(', ');
  expect(allowed.filter((method) => !['HEAD', 'OPTIONS'].includes(method))).toEqual(
    exported.sort(),
  );
});
