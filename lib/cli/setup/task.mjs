// The npm scripts that only make sense in a checkout. Each sets up what it needs.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildCommand, buildPages } from './build.mjs';
import { installDependencies } from './dependencies.mjs';
import { checkNodeVersion, fail, IS_CHECKOUT, ROOT } from './project.mjs';

const [name = '', ...extra] = process.argv.slice(2);

/** @param {string[]} args */
function node(...args) {
  const { status } = spawnSync(process.execPath, [...args, ...extra], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {'webpack'} [bundler] */
async function build(bundler) {
  await buildCommand();
  buildPages(bundler);
}

const jest = () => node(fileURLToPath(import.meta.resolve('jest/bin/jest')));
const playwright = () => node(fileURLToPath(import.meta.resolve('@playwright/test/cli')), 'test');

/** @param {string} script */
async function withBuild(script) {
  await build();
  node('--import', 'tsx', script);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  build,
  jest,
  playwright,
  test() {
    if (extra.length > 0) fail('To pass arguments, use "npm run test:unit" or "npm run test:e2e".');
    jest();
    playwright();
  },
  bench: () => withBuild('e2e/bench/run.ts'),
  faults: () => withBuild('e2e/faults/run.ts'),
  prepare: () => build('webpack'),
};

// npm runs `prepare` when it packs and when it installs from git, which both need a build, but
// also after a plain install in the checkout, which does not.
function isPackaging() {
  const { npm_command: command = '', npm_config_local_prefix: project = ROOT } = process.env;
  return IS_CHECKOUT && (['pack', 'publish'].includes(command) || realpathSync(project) !== ROOT);
}

if (name !== 'prepare' || isPackaging()) {
  checkNodeVersion();
  installDependencies();
  await (tasks[name] ?? fail(`There is no task "${name}".`))();
}
