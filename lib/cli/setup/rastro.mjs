#!/usr/bin/env node
// The `rastro` command. This folder runs before anything is installed, so it imports only Node.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildCommand, buildPages, COMMAND_BUNDLE } from './build.mjs';
import { installDependencies } from './dependencies.mjs';
import { checkNodeVersion, fail, IS_CHECKOUT, ROOT } from './project.mjs';

checkNodeVersion();
if (IS_CHECKOUT) {
  installDependencies();
  await buildCommand();
} else if (!existsSync(COMMAND_BUNDLE)) {
  fail(
    'This copy was installed without its build. Let npm run its "prepare" script, or install a tarball made by "npm pack".',
  );
}

process.env.RASTRO_ROOT = ROOT;
process.env.NEXT_TELEMETRY_DISABLED = '1';
// React picks its build when it is first loaded, which is before the arguments are parsed.
Object.assign(process.env, { NODE_ENV: process.argv[2] === 'dev' ? 'development' : 'production' });

// Same process, so signals reach the server itself.
/** @type {typeof import('../main')} */
const { main } = createRequire(import.meta.url)(COMMAND_BUNDLE);
await main(IS_CHECKOUT ? { buildPages } : undefined);
