import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(fileURLToPath(import.meta.url), '../../../..');

/** A package ships built and without its sources, so there is nothing to set up in one. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'server.ts'));

/**
 * @param {string} path From the project's root.
 * @returns {string} Empty when the file is missing.
 */
export function readText(path) {
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : '';
}

/**
 * @param {string} line
 * @returns {never}
 */
export function fail(line) {
  console.error(line);
  process.exit(1);
}

export function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // These are the releases in which CommonJS can load ES modules.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(
    `Rastro needs Node 20.19, 22.12 or later, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
  );
}

/**
 * Runs one step of the set-up, and ends the process if it fails. Its output goes to standard
 * error, which leaves standard output to the command that was asked for.
 *
 * @param {{ title: string, command: string[], env?: Record<string, string>, advice: string }} step
 */
export function runStep({ title, command: [program = '', ...args], env, advice }) {
  console.error(`${title}...`);
  const started = Date.now();
  const { status, signal } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (signal === 'SIGINT') process.exit(130);
  if (status !== 0) fail(`${title} failed. ${advice}`);
  console.error(`${title} took ${Math.round((Date.now() - started) / 1000)} s.`);
}
