import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText, ROOT, runStep } from './project.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readText(lockFile) || '{}').packages ?? {};
}

// npm writes its record of node_modules last, so an interrupted install does not pass.
function satisfiesLock() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

export function installDependencies() {
  if (satisfiesLock()) return;
  const isUpdate = existsSync(join(ROOT, 'node_modules/.package-lock.json'));
  runStep({
    title: 'Installing dependencies',
    command: [
      'npm',
      ...(isUpdate ? ['install', '--no-save'] : ['ci']),
      // The build needs the development tools, whatever NODE_ENV says.
      ...['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
    ],
    advice: 'Check the network and the messages above, then try again.',
  });
}
