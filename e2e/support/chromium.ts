import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findOnPath, isProgram } from '@/lib/platform/embedded-database/programs';

// Debian's build without a window opens a page several times faster than the full browser.
const HEADLESS_SHELL = 'chromium-headless-shell';

function installed() {
  return (
    findOnPath(HEADLESS_SHELL) ??
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    [chromium.executablePath()].find(isProgram)
  );
}

function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  // Ubuntu has apt too, but its package is only a pointer to a snap.
  return /^ID="?debian/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function run(program: string, ...args: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(program, args, { env, stdio: ['ignore', 'inherit', 'inherit'] });
}

/** The path of a Chromium, installed first if there is none. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !isProgram(chosen)) {
    throw new Error(`The setting CHROMIUM_PATH must name a browser, and ${chosen} is not one.`);
  }
  const found = chosen || installed();
  if (found) return found;

  console.error('Installing Chromium. This happens once...');
  if (isRootOnDebian()) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', HEADLESS_SHELL);
  } else {
    run(process.execPath, require.resolve('@playwright/test/cli'), 'install', 'chromium');
  }
  const path = installed();
  if (!path) throw new Error('Chromium could not be installed. Install it and set CHROMIUM_PATH.');
  return path;
}
